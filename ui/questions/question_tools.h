#pragma once

#include "core/job/editing.h"
#include "ui/preview/worker.h"

namespace ws::ui {

class Document;
class Preview;
class QuestionBar;
class QuestionLayer;

/// Turns what the teacher does to a question in the preview into changes of the document.
class QuestionTools : public QObject
{
    Q_OBJECT

public:
    QuestionTools(Document &document, Preview &preview);

    bool isBusy() const { return m_worker.isBusy(); }

Q_SIGNALS:
    /// A question of this entry of the job has been chosen.
    void entryChosen(int entry);
    /// A change has been made, refused or dropped.
    void ended();

private:
    using Change = std::function<Result<Dealings>(const Job &, const QuestionPlace &,
                                                  const std::stop_token &)>;

    void connectActions();
    void pageShown();
    void showBar();
    /// The chosen question, unless the job on screen is about to be replaced.
    std::optional<QuestionPlace> target() const;
    /// Off the GUI thread, since some questions take long to make.
    void apply(const Change &change);
    void edit();
    void moveTo(int question);

    Document &m_document;
    Preview &m_preview;
    QuestionLayer *m_layer;
    QuestionBar *m_bar;
    Worker m_worker;
};

} // namespace ws::ui
