// Where a list comes from: typed or pasted text, or a file, with the means to correct how it is
// read.
#pragma once

#include "ui/lists/list_kind.h"

#include <QWidget>

class QComboBox;
class QFormLayout;
class QPlainTextEdit;
class QScrollArea;
class QTimer;

namespace ws::ui::lists {

class SourcePane : public QWidget
{
    Q_OBJECT

public:
    SourcePane(ListKind kind, QWidget *parent);

    void openFile(const QString &path);
    void addText(const QString &text);

    /// Reads now what was typed in the last moment.
    void flush();

    bool isEmpty() const;
    /// The file that is being shown, until the user types.
    const QString &path() const { return m_path; }
    const Reading &reading() const { return m_reading; }

Q_SIGNALS:
    void read();

private:
    void showFileText();
    void reread();
    void showCorrections();
    void addForkBoxes(QFormLayout &form);
    void addColumnBoxes(QFormLayout &form);

    ListKind m_kind;
    QString m_path;
    QByteArray m_bytes; ///< The file's, until the user types.
    Corrections m_corrections;
    Reading m_reading;

    QPlainTextEdit *m_text;
    QFormLayout *m_form;
    QComboBox *m_encoding;
    QComboBox *m_separator;
    QScrollArea *m_guesses;
    QTimer *m_delay;
};

/// Asks for a file. Empty if the user cancels.
QString chooseListFile(QWidget *parent);

} // namespace ws::ui::lists
