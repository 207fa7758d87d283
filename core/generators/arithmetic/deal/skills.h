// The named skills, from the first term of school to the last.
#pragma once

#include "core/generators/arithmetic/deal/pool.h"
#include "core/generators/arithmetic/maths/forms.h"

namespace ws::arithmetic {

struct Skill
{
    QString id;
    QString name;
    std::function<Makers()> makers;
    Form form = Form::Line;
    int grade = 0;
};

struct Term
{
    QString name;
    std::vector<Skill> skills;
};

/// In the current language.
std::vector<Term> terms();
std::optional<Skill> findSkill(const QString &id);

} // namespace ws::arithmetic
