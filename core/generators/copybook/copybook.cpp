#include "core/generators/copybook/copybook.h"

#include "core/base/tr.h"
#include "core/generators/copybook/import.h"
#include "core/generators/copybook/set/pagination.h"
#include "core/writing/hanzi/basic_strokes.h"

#include <algorithm>

namespace ws::copybook {
namespace {

bool isAllStrokes(const QString &text)
{
    const auto isStroke = [](QChar c) { return hanzi::findBasicStroke(c.unicode()).has_value(); };
    return std::ranges::all_of(text, [&](QChar c) { return c.isSpace() || isStroke(c); });
}

QString titleOf(const Settings &settings)
{
    switch (settings.mode) {
    case Mode::Characters:
        return isAllStrokes(settings.text) ? Tr::tr("Basic stroke practice")
                                           : Tr::tr("Character practice");
    case Mode::StrokeOrder:
        return Tr::tr("Stroke order practice");
    case Mode::Words:
        return Tr::tr("Word practice");
    case Mode::Passage:
        return Tr::tr("Copy the passage");
    case Mode::Poem:
        return Tr::tr("Copy the poem");
    case Mode::WriteWords:
        return Tr::tr("Read pinyin, write words");
    case Mode::WritePinyin:
        return Tr::tr("Read words, write pinyin");
    case Mode::Listening:
        return Tr::tr("Listen and write");
    case Mode::Pinyin:
        return Tr::tr("Pinyin practice");
    case Mode::English:
        return Tr::tr("Handwriting practice");
    case Mode::Blank:
        break;
    }
    return settings.blankPaper == BlankPaper::Composition ? Tr::tr("Composition")
                                                          : Tr::tr("Writing paper");
}

class Copybook final : public Exercise
{
public:
    Copybook(Material material, Grid grid, Pages pages)
        : m_material(std::move(material)), m_grid(std::move(grid)), m_pages(std::move(pages))
    {
    }

    QString title() const override { return titleOf(m_grid.settings); }
    int pageCount() const override { return static_cast<int>(m_pages.places.size()); }
    int keyPageCount() const override { return isQuiz(m_material.mode) ? pageCount() : 0; }
    QStringList warnings() const override { return m_material.warnings; }

    Drawing page(int index) const override
    {
        Canvas canvas(m_grid);
        for (const PlacedRow &place : m_pages.places[index])
            m_pages.rows[place.row].draw(canvas, edgeMm + place.topMm);
        return std::move(canvas.drawing());
    }

    QJsonObject content() const override
    {
        QJsonArray characters;
        for (const ReadSymbol &symbol : m_material.symbols) {
            if (symbol.han == 0)
                continue;
            characters.append(
                QJsonObject{{u"char"_s, symbol.text},
                            {u"pinyin"_s, symbol.pinyin},
                            {u"strokes"_s, m_grid.strokes->strokeCount(symbol.han)},
                            {u"guessed"_s, symbol.reading.certainty == hanzi::Certainty::Guessed}});
        }
        QStringList items = m_material.letters;
        for (const Word &word : m_material.words)
            items.append(spelling(word));
        if (isProse(m_material.mode))
            items.append(spelling(m_material.symbols));
        return {{u"characters"_s, characters}, {u"items"_s, QJsonArray::fromStringList(items)}};
    }

private:
    Material m_material;
    Grid m_grid;
    Pages m_pages;
};

class CopybookGenerator final : public Generator
{
public:
    QString id() const override { return u"copybook"_s; }
    QString name() const override { return Tr::tr("Copybook"); }
    Fields fields() const override { return schema().fields(); }

    Result<ExercisePtr> generate(const QJsonObject &values, const Request &request) const override
    {
        const auto strokes = hanzi::StrokeData::instance();
        if (!strokes)
            return strokes.error();
        Grid grid{schema().read(values), request.area - QSizeF(0, 2 * edgeMm), *strokes};
        auto material = materialOf(grid.settings, request, **strokes);
        if (!material)
            return material.error();
        grid.settings.mode = material->mode;
        if (!hasCellGuides(grid.settings))
            grid.settings.ruling = writing::CellRuling::Plain;
        auto pages = paginate(*material, grid);
        if (!pages)
            return pages.error();
        return std::make_shared<const Copybook>(std::move(*material), std::move(grid),
                                                std::move(*pages));
    }

    Result<Imported> importInput(const InputFile &input) const override
    {
        const auto imported = importText(input);
        if (!imported)
            return imported.error();
        return Imported{{{u"text"_s, imported->text}}, imported->warnings};
    }
};

} // namespace

const Generator &generator()
{
    static const CopybookGenerator instance;
    return instance;
}

} // namespace ws::copybook
