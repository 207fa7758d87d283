// What a window has open, kept on disk so that it comes back after a crash.
#pragma once

#include "core/store/worksheet.h"

#include <QLockFile>

namespace ws {

/// A tab's document at one moment.
struct Draft
{
    Worksheet worksheet;
    QString preset;      ///< What its settings started from.
    QString path;        ///< Its .wssheet file, if it has one.
    bool isSaved = true; ///< Nothing of the teacher's would be lost with it.
};

/// One window's folder of drafts. A lock tells other windows that it is in use; a folder without a
/// living owner was left by a crash.
class Recovery
{
public:
    /// Takes over a folder that was left, if there is one.
    Recovery();

    /// The drafts in the folder, by tab.
    QMap<QString, Draft> drafts() const;

    /// May be called from one thread at a time.
    Status keep(const QString &tab, const Draft &draft);

    /// For a window that closes in good order.
    void discard();

private:
    bool lock();

    QString m_folder;
    std::optional<QLockFile> m_lock;
};

} // namespace ws
