#pragma once

#include "core/job/editing.h"

class QWidget;

namespace ws::ui {

/// Lets the teacher edit a question in its generator's form, until what she has typed can be taken
/// or she cancels.
std::optional<Dealings> askForEdit(const Job &job, const QuestionPlace &place, QWidget *parent);

} // namespace ws::ui
