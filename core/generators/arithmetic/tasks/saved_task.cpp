#include "core/generators/arithmetic/tasks/saved_task.h"

#include "core/base/literals.h"
#include "core/generators/arithmetic/maths/saved.h"
#include "core/generators/arithmetic/tasks/soundness.h"

#include <QJsonArray>

#include <array>

namespace ws::arithmetic {
namespace {

/// In the order of Task.
constexpr std::array<QStringView, std::variant_size_v<Task>> taskKinds{
    u"counting",     u"ten_frame", u"picture_sum",    u"number_line",
    u"clock",        u"purse",     u"number_pattern", u"shape_pattern",
    u"shaded_shape", u"figure",    u"divisibility",   u"story"};

/// Reads or writes, so that each kind lists its members once.
class Archive
{
public:
    Archive() = default;
    explicit Archive(QJsonObject json) : m_json(std::move(json)), m_reads(true) {}

    const QJsonObject &json() const { return m_json; }
    bool isWhole() const { return m_whole; }

    template <typename Value>
    Archive &operator()(QStringView key, Value &value)
    {
        if (m_reads)
            read(m_json.value(key), value);
        else
            m_json.insert(key, written(value));
        return *this;
    }

    /// `names` are in the order of the enum.
    template <typename Enum>
    Archive &operator()(QStringView key, Enum &value, const QList<QStringView> &names)
    {
        QString name = names[static_cast<int>(value)].toString();
        (*this)(key, name);
        m_whole = m_whole && names.contains(name);
        value = static_cast<Enum>(std::max<qsizetype>(names.indexOf(name), 0));
        return *this;
    }

private:
    void read(const QJsonValue &json, int &value)
    {
        value = json.toInt();
        m_whole = m_whole && json == QJsonValue(value);
    }

    void read(const QJsonValue &json, bool &value)
    {
        value = json.toBool();
        m_whole = m_whole && json.isBool();
    }

    void read(const QJsonValue &json, QString &value)
    {
        value = json.toString();
        m_whole = m_whole && json.isString();
    }

    void read(const QJsonValue &json, NumberSentence &value)
    {
        const auto problem = readSaved(json[u"problem"].toString());
        m_whole = m_whole && problem;
        value.problem = problem.value_or(Problem());
        read(json[u"units"], value.units);
    }

    template <typename List>
    void read(const QJsonValue &json, List &values)
    {
        for (const QJsonArray all = json.toArray(); const auto &each : all)
            read(QJsonValue(each), values.emplace_back());
    }

    static QJsonValue written(int value) { return value; }
    static QJsonValue written(bool value) { return value; }
    static QJsonValue written(const QString &value) { return value; }

    static QJsonValue written(const NumberSentence &value)
    {
        return QJsonObject{{u"problem"_s, savedText(value.problem)},
                           {u"units"_s, written(value.units)}};
    }

    template <typename List>
    static QJsonValue written(const List &values)
    {
        QJsonArray all;
        for (const auto &value : values)
            all.append(written(value));
        return all;
    }

    QJsonObject m_json;
    bool m_reads = false;
    bool m_whole = true;
};

void members(Archive &file, Counting &task)
{
    file(u"picture", task.picture)(u"cells", task.cells);
}

void members(Archive &file, TenFrame &task)
{
    file(u"count", task.count);
}

void members(Archive &file, PictureSum &task)
{
    file(u"ask", task.ask, {u"total", u"rest", u"part", u"product"});
    file(u"picture", task.picture)(u"first", task.first)(u"second", task.second);
}

void members(Archive &file, NumberLine &task)
{
    file(u"start", task.start)(u"step", task.step)(u"given", task.given)(u"asked", task.asked);
}

void members(Archive &file, Clock &task)
{
    file(u"ask", task.ask, {u"read", u"draw"})(u"hour", task.hour)(u"minute", task.minute);
}

void members(Archive &file, Purse &task)
{
    file(u"ask", task.ask, {u"count", u"pay", u"change"});
    file(u"jiao", task.jiao)(u"price", task.priceJiao)(u"picture", task.picture);
}

void members(Archive &file, NumberPattern &task)
{
    file(u"rule", task.rule, {u"add", u"grow", u"alternate", u"multiply"});
    file(u"start", task.start)(u"first", task.first)(u"second", task.second);
    file(u"length", task.length)(u"asked", task.asked);
}

void members(Archive &file, ShapePattern &task)
{
    file(u"unit", task.unit);
}

void members(Archive &file, ShadedShape &task)
{
    file(u"ask", task.ask, {u"read", u"colour"});
    file(u"outline", task.outline, {u"circle", u"strip", u"grid"});
    file(u"parts", task.parts)(u"shaded", task.shaded);
}

void members(Archive &file, PlaneFigure &task)
{
    file(u"ask", task.ask, {u"perimeter", u"area"});
    file(u"outline", task.outline,
         {u"rectangle", u"square", u"notched", u"parallelogram", u"triangle", u"trapezium",
          u"radius", u"diameter"});
    file(u"metres", task.inMetres)(u"width", task.width)(u"height", task.height);
    file(u"top", task.top)(u"depth", task.depth);
}

void members(Archive &file, Divisibility &task)
{
    file(u"ask", task.ask,
         {u"factors", u"multiples", u"prime_factors", u"common_factor", u"common_multiple"});
    file(u"first", task.first)(u"second", task.second);
}

void members(Archive &file, Story &task)
{
    file(u"text", task.text)(u"working", task.working)(u"reply", task.reply);
}

template <size_t... Index>
Task emptyTask(size_t kind, std::index_sequence<Index...> /*all*/)
{
    return std::array{Task(std::in_place_index<Index>)...}.at(kind);
}

} // namespace

QJsonObject savedTask(Task task)
{
    Archive file;
    std::visit([&](auto &one) { members(file, one); }, task);
    QJsonObject json = file.json();
    json.insert(u"kind", taskKinds.at(task.index()).toString());
    return json;
}

std::optional<Task> readTask(const QJsonObject &json)
{
    const QString name = json[u"kind"].toString();
    const auto kind = std::ranges::find(taskKinds, QStringView(name));
    if (kind == taskKinds.end())
        return std::nullopt;
    Task task = emptyTask(kind - taskKinds.begin(), std::make_index_sequence<taskKinds.size()>());
    Archive file(json);
    std::visit([&](auto &one) { members(file, one); }, task);
    if (!file.isWhole() || !isSound(task))
        return std::nullopt;
    return task;
}

} // namespace ws::arithmetic
