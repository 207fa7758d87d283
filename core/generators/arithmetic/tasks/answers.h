// What follows from a task's data, for its words and its drawing alike.
#pragma once

#include "core/generators/arithmetic/tasks/task.h"

namespace ws::arithmetic {

/// All of it is blank but the =.
Problem sentenceOf(const PictureSum &task);

/// 3 yuan 5 jiao, without a part that is 0.
Tokens moneyOf(int jiao);
/// Of a purse that is counted, or that change is given from.
int askedJiao(const Purse &task);
/// The places of the tokens that make the price. None unless that can be done in just one way.
std::optional<QList<int>> paymentOf(const Purse &task);

QList<int> termsOf(const NumberPattern &task);
QString shapesOf(const ShapePattern &task);

Unit lengthUnitOf(const PlaneFigure &task);
std::vector<NumberSentence> workingOf(const PlaneFigure &task);

QList<int> primeFactorsOf(int number);
QList<int> numbersAskedBy(const Divisibility &task);

/// The reply, with the results in their places.
QString filledReply(const Story &task);

} // namespace ws::arithmetic
