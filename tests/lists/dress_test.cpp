// Lists whose contents are known, dressed at random as people dress them.
#include "core/base/random.h"
#include "core/lists/words/vocabulary.h"
#include "tests/lists/samples.h"
#include "tests/support/test.h"

using namespace ws;
using namespace ws::lists;

namespace {

using Cells = QList<QStringList>;

class Tailor
{
public:
    explicit Tailor(Seed seed) : m_random(seed) {}

    bool maybe(int outOf = 2) { return m_random.below(outOf) == 0; }
    QString one(const QString &choices) { return m_random.pick(choices.split(u'~')); }

    QStringList some(const QString &choices)
    {
        QStringList all = choices.split(u'~');
        m_random.shuffle(all);
        return all.first(4 + m_random.below(static_cast<int>(all.size()) - 4));
    }

    /// A column is its header and its cells.
    Cells table(QList<QStringList> columns, bool hasHeader)
    {
        const qsizetype count = columns.first().size() - 1;
        if (hasHeader)
            m_random.shuffle(columns);
        if (maybe()) {
            QStringList numbers{one(u"序号~No.~编号"_s)};
            for (int i = 1; i <= count; ++i)
                numbers.append(QString::number(i));
            columns.prepend(numbers);
        }
        Cells rows;
        for (qsizetype row = hasHeader ? 0 : 1; row <= count; ++row) {
            rows.emplace_back();
            for (const QStringList &column : std::as_const(columns))
                rows.back().append(column[row]);
        }
        return rows;
    }

    QByteArray saved(const Cells &rows)
    {
        const auto each = [&](const QString &open, const QString &between, const QString &close,
                              auto escaped) {
            QString text;
            for (QStringList row : rows) {
                for (QString &cell : row)
                    cell = escaped(cell);
                text += open + row.join(between) + close;
            }
            return text;
        };
        const auto asXml = [](const QString &cell) { return cell.toHtmlEscaped(); };
        switch (m_random.below(6)) {
        case 0:
            return test::workbook(
                {{u"Sheet1"_s, each(u"<row><c><is><t>"_s, u"</t></is></c><c><is><t>"_s,
                                    u"</t></is></c></row>"_s, asXml)}});
        case 1:
            return test::wordFile(u"<tbl>%1</tbl>"_s.arg(each(u"["_s, u"|"_s, u"]"_s, asXml)));
        case 2:
            return u"<table>%1</table>"_s.arg(each(u"<tr><td>"_s, u"<td>"_s, {}, asXml)).toUtf8();
        default:
            break;
        }
        const QString mark = one(u"\t~,~;~ | "_s);
        const bool quotesAll = maybe(4) && mark.size() == 1;
        const QString text = each({}, mark, one(u"\n~\r\n~\r"_s), [&](const QString &cell) {
            return quotesAll || cell.contains(mark) ? u'"' + cell + u'"' : cell;
        });
        return maybe() ? text.toUtf8() : test::encoded(u'\ufeff' + text, "UTF-16LE");
    }

private:
    Random m_random;
};

/// Counts what was read rightly without a word, and fails on what was read wrongly without one.
struct Tally
{
    int quiet = 0;
    QStringList silentFaults;

    void add(QStringList read, QStringList truth, const QStringList &warnings,
             const QByteArray &file)
    {
        read.sort();
        truth.sort();
        quiet += warnings.isEmpty() && read == truth ? 1 : 0;
        if (!warnings.isEmpty() || read == truth)
            return;
        for (const QString &item : QStringList(truth)) {
            if (read.removeOne(item))
                truth.removeOne(item);
        }
        silentFaults.append(u"lost %1, invented %2 in %3"_s.arg(truth.join(u'|'), read.join(u'|'),
                                                                test::cellsIn(file)));
    }
};

} // namespace

class DressTest : public QObject
{
    Q_OBJECT

    static constexpr int runs = 600;

    static Cells dressedWords(Tailor &tailor, const QStringList &pairs)
    {
        const bool hasHeader = tailor.maybe();
        QList<QStringList> columns{{tailor.one(u"单词~英文~Word~短语"_s)},
                                   {tailor.one(u"释义~中文~Meaning"_s)}};
        for (const QString &pair : pairs) {
            columns[0].append(pair.section(u'=', 0, 0));
            columns[1].append(pair.section(u'=', 1));
        }
        if (tailor.maybe(3))
            columns.swapItemsAt(0, 1);
        if (tailor.maybe(4))
            columns.append(QStringList{u"页码"_s} + QStringList(pairs.size(), u"p.12"_s));
        if (tailor.maybe(4))
            columns.append(QStringList{u"单元"_s} + QStringList(pairs.size(), u"Unit 3"_s));
        Cells rows = tailor.table(columns, hasHeader);
        if (!hasHeader && columns.size() == 2 && tailor.maybe(3)) {
            for (QStringList &row : rows)
                row = {row.join(u' ')};
        }
        return rows;
    }

    static Cells dressedClass(Tailor &tailor, const QStringList &names)
    {
        const bool hasHeader = !tailor.maybe(3);
        QList<QStringList> columns{QStringList{tailor.one(u"姓名~学生姓名~姓　名~Name"_s)} + names};
        const auto add = [&](const QString &label, auto cellOf) {
            columns.append({label});
            for (const QString &name : names)
                columns.back().append(cellOf(name));
        };
        if (tailor.maybe())
            add(u"性别"_s, [&](const QString &) { return tailor.one(u"男~女"_s); });
        if (tailor.maybe(3))
            add(u"民族"_s, [](const QString &) { return u"汉族"_s; });
        if (tailor.maybe(3))
            add(tailor.one(u"家长姓名~监护人~父亲"_s), [&](const QString &name) {
                return name.left(1) + tailor.one(u"建国~伟~志强~军"_s);
            });
        if (tailor.maybe(3))
            add(u"语文"_s, [&](const QString &) { return tailor.one(u"88~91.5~100"_s); });
        return tailor.table(columns, hasHeader);
    }

private Q_SLOTS:
    void noWordIsLostOrInventedInSilence()
    {
        Tally tally;
        for (int seed = 0; seed < runs; ++seed) {
            Tailor tailor(seed);
            const QStringList truth = tailor.some(
                u"hen=母鸡~ice cream=冰激凌~T-shirt=T恤~Monday=星期一~Yes, I "
                u"do.=是的，我喜欢。~o'clock=点钟~"
                u"back=后面~word=单词~name=名字~get up=起床~act=行动；表演~China=中国~English=英语~total=总数"_s);
            const qsizetype cut = tailor.maybe(3) ? truth.size() / 2 : truth.size();
            Cells rows = dressedWords(tailor, truth.first(cut));
            if (cut < truth.size())
                rows += Cells{{tailor.one(u"~Unit 4"_s)}} + dressedWords(tailor, truth.sliced(cut));
            if (tailor.maybe(3))
                rows.prepend({tailor.one(u"四年级上册单词表~Unit 3 Word list"_s)});
            if (tailor.maybe(8))
                rows.append({u"合计"_s, QString::number(truth.size())});
            const QByteArray file = tailor.saved(rows);
            const auto source = readSource(file);
            const auto list = source ? readWordList(*source) : source.error();
            WS_VERIFY_OK(list);
            QStringList read;
            for (const Entry &entry : list->entries)
                read.append(entry.term + u'=' + entry.meaning);
            tally.add(read, truth, list->allWarnings(), file);
        }
        QVERIFY2(tally.silentFaults.isEmpty(),
                 qUtf8Printable(tally.silentFaults.mid(0, 4).join(u'\n')));
        // Warning of everything would pass the first check too.
        QVERIFY2(tally.quiet > runs * 3 / 4, qPrintable(QString::number(tally.quiet)));
    }

    void noNameIsLostOrInventedInSilence()
    {
        Tally tally;
        for (int seed = 0; seed < runs; ++seed) {
            Tailor tailor(seed);
            const QStringList truth = tailor.some(
                u"周小雨~何苗~欧阳娜娜~班超~王彧宁~阿依古丽·买买提~林海~李男~高一鸣~年华~苏明~文学~马平均~扎西卓玛"_s);
            Cells rows = dressedClass(tailor, truth);
            if (tailor.maybe(3))
                rows.prepend({tailor.one(u"四（2）班学生名单~2024学年第一学期成绩表~Class 4B"_s)});
            if (tailor.maybe(8))
                rows.append({tailor.one(u"平均分~班主任：吴老师~合计"_s)});
            const QByteArray file = tailor.saved(rows);
            const auto source = readSource(file);
            const auto roster = source ? readRoster(*source) : source.error();
            WS_VERIFY_OK(roster);
            QStringList read;
            for (const Pupil &pupil : roster->pupils)
                read.append(pupil.name);
            tally.add(read, truth, roster->warnings, file);
        }
        QVERIFY2(tally.silentFaults.isEmpty(),
                 qUtf8Printable(tally.silentFaults.mid(0, 4).join(u'\n')));
        QVERIFY2(tally.quiet > runs * 2 / 3, qPrintable(QString::number(tally.quiet)));
    }
};

WS_TEST(DressTest)
#include "dress_test.moc"
