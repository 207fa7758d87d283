#include "core/store/recipe.h"

namespace ws {

namespace {

template <typename Kind>
Result<Recipe> asRecipe(const Result<Kind> &read)
{
    return read ? Result<Recipe>(*read) : read.error();
}

} // namespace

Fields fieldsOf(const Recipe &recipe)
{
    const auto *preset = std::get_if<Preset>(&recipe);
    return preset ? allFields(*preset->generator) : workbookFields();
}

QJsonObject &valuesOf(Recipe &recipe)
{
    return std::visit([](auto &kind) -> QJsonObject & { return kind.values; }, recipe);
}

Result<JobSpec> makeSpec(const Recipe &recipe, Seed seed)
{
    const auto *preset = std::get_if<Preset>(&recipe);
    auto spec = preset ? makeSpec(*preset->generator, preset->values, seed)
                       : makeSpec(std::get<Workbook>(recipe), seed);
    if (!spec || !spec->paper.keepsToPage || !spec->paper.isSmall() || spec->isMixed())
        return spec;
    for (Entry &entry : spec->entries) {
        const auto builtIn = builtInLike(*entry.generator, entry.values);
        if (!builtIn || !entry.daily.isEmpty() || entry.perDay != 0)
            continue;
        // What is made for the whole class has her pupils for its questions.
        const bool keepsAll = builtIn->isWhole || entry.generator->isForWholeClass(entry.values);
        entry.shrinking = keepsAll ? Shrinking::Tighten : Shrinking::Shorten;
    }
    return spec;
}

Result<Recipe> readRecipe(const QString &path)
{
    const auto kind = documentKind(path);
    if (!kind)
        return kind.error();
    return *kind == DocumentKind::Workbook ? asRecipe(readWorkbook(path))
                                           : asRecipe(readPresetFile(path));
}

Status writeRecipe(const QString &path, const Recipe &recipe)
{
    const auto *preset = std::get_if<Preset>(&recipe);
    return preset ? writePresetFile(path, *preset)
                  : writeWorkbook(path, std::get<Workbook>(recipe));
}

} // namespace ws
