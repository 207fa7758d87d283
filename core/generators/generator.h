// The contract between a kind of worksheet and the rest of the program.
#pragma once

#include "core/base/random.h"
#include "core/base/result.h"
#include "core/lists/encoding.h"
#include "core/settings/field.h"

#include <QStringList>

#include <memory>
#include <stop_token>

namespace ws {

struct Request
{
    Seed seed = 0;
    QSizeF area;   ///< What each page leaves between header, footer and margins, in millimetres.
    QString pupil; ///< Whose sheet it is; empty without a class list.
    std::stop_token stop; ///< Long work checks this, and returns cancelled().
};

/// `text` with each `{name}` replaced by the pupil's name, or by a sample if there is no pupil.
QString withPupilName(QString text, const Request &request);

/// One generated sheet of one or more pages. It never changes, and any thread may read it.
class Exercise
{
public:
    virtual ~Exercise() = default;

    /// The heading, unless the teacher gives one.
    virtual QString title() const = 0;

    virtual int pageCount() const = 0;
    /// The body of a page. All its ink, line widths included, lies within the request's area.
    virtual Drawing page(int index) const = 0;

    /// By default the key is the same pages, read with Side::Key. 0 means that there is no key.
    virtual int keyPageCount() const { return pageCount(); }
    virtual Drawing keyPage(int index) const { return page(index); }

    /// The exercise as plain data, for JSON output. With the settings it identifies the sheet:
    /// two that differ on paper differ here.
    virtual QJsonObject content() const = 0;

    /// Whatever was dropped, altered or repeated.
    virtual QStringList warnings() const { return {}; }
};

using ExercisePtr = std::shared_ptr<const Exercise>;

/// The settings that a user's file stands for.
struct Imported
{
    QJsonObject values;
    QStringList warnings;
};

class Generator
{
public:
    virtual ~Generator() = default;

    /// Stable: files and scripts hold it.
    virtual QString id() const = 0;
    virtual QString name() const = 0;

    /// Its own settings, in the current language. The job adds those of paper and class.
    virtual Fields fields() const = 0;

    /// A pure function of `values`, which checkedValues() has passed, and the request.
    virtual Result<ExercisePtr> generate(const QJsonObject &values,
                                         const Request &request) const = 0;

    /// Reads the file of `--input`, or one dropped on the tab. The default refuses.
    virtual Result<Imported> importInput(const lists::InputFile &file) const;
    /// The same, with the encoding guessed.
    virtual Result<Imported> importFile(const QString &path) const { return importInput(path); }
};

} // namespace ws
