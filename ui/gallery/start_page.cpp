#include "ui/gallery/start_page.h"

#include "core/base/language.h"
#include "core/base/literals.h"
#include "core/generators/catalogue.h"
#include "core/store/history.h"
#include "ui/gallery/chips.h"
#include "ui/gallery/gallery.h"
#include "ui/tr.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QLineEdit>
#include <QLocale>

#include <array>

namespace ws::ui {

namespace {

constexpr std::array schoolSubjects{SchoolSubject::Chinese, SchoolSubject::Maths,
                                    SchoolSubject::English, SchoolSubject::Puzzles,
                                    SchoolSubject::Music,   SchoolSubject::Other};
constexpr qsizetype mostRecentTiles = 6;
/// A larger file would keep every other picture waiting.
constexpr qint64 largestPicturedBytes = 1 << 20;

QStringList subjectNames()
{
    QStringList names;
    for (const SchoolSubject subject : schoolSubjects)
        names.append(subjectName(subject));
    return names;
}

Result<Worksheet> worksheetIn(const QString &path)
{
    const auto opened = openWorksheet(path, 1);
    if (!opened)
        return opened.error();
    return opened->worksheet;
}

/// A picture shows one page, so a whole book need not be made for it.
Result<Worksheet> firstDayOf(Result<Worksheet> worksheet)
{
    if (auto *book = worksheet ? std::get_if<Workbook>(&worksheet->recipe) : nullptr) {
        book->values.insert(u"days", 1);
        book->values.insert(u"cover", false);
    }
    return worksheet;
}

TileGroup matching(TileGroup group, const QString &search)
{
    group.tiles.removeIf(
        [&](const Tile &tile) { return !SearchText({tile.title, group.heading}).matches(search); });
    return group;
}

} // namespace

struct StartPage::Recent
{
    QString path;
    QString title;
    QDateTime time;
    bool isPrinted = false; ///< It is in the history, and no file of hers.
};

StartPage::StartPage(Session &session, QWidget *parent)
    : QWidget(parent), m_session(session), m_search(searchBox(this)), m_grades(gradeChips(this)),
      m_subjects(new Chips(Tr::tr("All subjects"), subjectNames(), this)),
      m_gallery(new Gallery(this)), m_messages(new MessageBar(this)), m_books(exampleBooks())
{
    m_subjects->setObjectName(u"subjects"_s);
    m_grades->choose(session.grade);
    m_search->setMinimumWidth(180);
    m_search->setMaximumWidth(420);

    auto *filters = new QGridLayout;
    filters->setContentsMargins(16, 12, 16, 6);
    filters->setVerticalSpacing(8);
    filters->addWidget(m_subjects, 0, 0);
    filters->addWidget(m_search, 0, 1);
    filters->addWidget(m_grades, 1, 0, 1, 2);
    filters->setColumnStretch(1, 1);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(filters);
    column->addWidget(m_gallery, 1);
    column->addWidget(m_messages);

    connect(m_search, &QLineEdit::textChanged, this, &StartPage::refill);
    connect(m_search, &QLineEdit::returnPressed, m_gallery, &Gallery::openFirst);
    for (const Chips *chips : {m_subjects, m_grades}) {
        connect(chips, &Chips::changed, this, [this] {
            m_search->clear();
            refill();
        });
    }
    connect(m_grades, &Chips::changed, this, [this] {
        m_session.grade = m_grades->chosen();
        Q_EMIT gradeChanged();
    });
}

bool StartPage::isBusy() const
{
    return m_reader.isBusy() || m_gallery->isBusy();
}

void StartPage::showEvent(QShowEvent *event)
{
    QWidget::showEvent(event);
    m_search->setFocus();
    // She may have saved or printed something since.
    m_presets.emplace(catalogue(), [this](const Generator &generator, const QString &key) {
        Q_EMIT presetChosen(&generator, key);
    });
    refill();
    m_reader.start(
        [files = m_session.recentFiles](const std::stop_token &) { return readRecent(files); },
        [this](const QList<Recent> &all) {
            m_recent = {Tr::tr("Recent sheets")};
            for (const Recent &recent : all)
                m_recent.tiles.append(recentTile(recent));
            refill();
        });
}

QList<StartPage::Recent> StartPage::readRecent(const QStringList &files)
{
    QList<Recent> all;
    for (const QString &path : files) {
        if (const QFileInfo file(path); file.isFile())
            all.append({path, file.completeBaseName(), file.lastModified()});
    }
    for (const HistoryEntry &entry : readHistory().entries.mid(0, mostRecentTiles)) {
        if (QFileInfo::exists(entry.worksheetFile()))
            all.append({entry.worksheetFile(), entry.title, entry.time, true});
    }
    std::ranges::stable_sort(all, std::ranges::greater(), &Recent::time);
    return all.mid(0, mostRecentTiles);
}

Tile StartPage::recentTile(const Recent &recent)
{
    const QString day =
        QLocale(languageCode(currentLanguage())).toString(recent.time, Tr::tr("d MMM"));
    return {recent.path + recent.time.toString(Qt::ISODateWithMs), recent.title,
            (recent.isPrinted ? Tr::tr("Printed %1") : Tr::tr("Saved %1")).arg(day),
            [path = recent.path] {
                return QFileInfo(path).size() > largestPicturedBytes
                           ? cancelled()
                           : firstDayOf(worksheetIn(path));
            },
            [this, recent] {
                if (!recent.isPrinted)
                    Q_EMIT fileChosen(recent.path);
                else if (const auto worksheet = worksheetIn(recent.path))
                    Q_EMIT sheetChosen(*worksheet);
                else
                    notify(messagesOf(worksheet.error()));
            }};
}

TileGroup StartPage::exampleBooks()
{
    TileGroup group{Tr::tr("Workbooks")};
    for (const QString &path : exampleWorkbooks()) {
        const auto book = readWorkbook(path);
        if (!book)
            continue;
        group.tiles.append(
            {path, book->values[u"title"].toString(),
             Tr::tr("%1 days").arg(book->values[u"days"].toInt()),
             [book] { return firstDayOf(freshWorksheet(*book, 1)); },
             [this, book] { Q_EMIT sheetChosen(freshWorksheet(*book, freshSeed())); }});
    }
    return group;
}

TileGroup StartPage::overviewOf(SchoolSubject subject)
{
    TileGroup overview{subjectName(subject), {}, [this, subject] {
                           m_subjects->choose(std::ranges::find(schoolSubjects, subject)
                                              - schoolSubjects.begin());
                       }};
    // One from each group in turn, so that a single row shows the range of the subject.
    QList<TileGroup> groups = m_presets->builtIn({{}, m_grades->chosen(), subject});
    while (!groups.isEmpty()) {
        for (TileGroup &group : groups)
            overview.tiles.append(group.tiles.takeFirst());
        groups.removeIf([](const TileGroup &group) { return group.tiles.isEmpty(); });
    }
    return overview;
}

void StartPage::refill()
{
    const QString search = m_search->text().trimmed();
    QList<TileGroup> groups;
    if (!search.isEmpty()) {
        groups << matching(m_recent, search) << m_presets->own(search)
               << m_presets->builtIn({search}) << matching(m_books, search);
    } else if (const auto chosen = m_subjects->chosen()) {
        groups = m_presets->builtIn({{}, m_grades->chosen(), schoolSubjects.at(*chosen)});
    } else {
        groups << m_recent << m_presets->own({});
        for (const SchoolSubject subject : schoolSubjects)
            groups << overviewOf(subject);
        groups << m_books;
    }
    m_gallery->setGroups(groups);
}

} // namespace ws::ui
