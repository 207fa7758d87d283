#pragma once

#include "core/store/session.h"
#include "ui/document/document.h"
#include "ui/preview/worker.h"

#include <QTimer>

namespace ws::ui {

/// A window's documents, one for each tab, made when first wanted. They outlive the widgets, and
/// are kept on disk as they change.
class Documents : public QObject
{
    Q_OBJECT

public:
    /// The ids of the two tabs that are no generator's.
    static QString mixedId();
    static QString workbookId();

    /// The tab that shows such a worksheet.
    static QString tabFor(const Worksheet &worksheet);

    /// What one of those two starts with.
    static Worksheet emptyBook(const QString &tab);

    /// Brings back what a crash left. Other tabs start from `session`.
    explicit Documents(const Session &session);

    Document &of(const QString &tab);
    /// Those that have been wanted so far, by tab.
    const QMap<QString, Document *> &open() const { return m_open; }
    /// Whether work came back that was not saved.
    bool hasRecovered() const { return m_recovered; }

    /// Whether every change is on disk.
    bool areKept() const { return m_unkept.isEmpty() && !m_writer->isBusy(); }
    /// For a window that closes in good order.
    void discardDrafts();

Q_SIGNALS:
    void changed();
    void failed(const ws::Error &error);

private:
    Draft firstDraft(const QString &tab) const;
    Document &add(const QString &tab, const Draft &draft);
    void keepDrafts();

    const Session &m_session;
    QMap<QString, Document *> m_open;
    QSet<QString> m_unkept;
    bool m_recovered = false;
    QTimer m_keepSoon;
    Recovery m_recovery;
    std::optional<Worker> m_writer{std::in_place}; ///< Last, so that it stops first.
};

} // namespace ws::ui
