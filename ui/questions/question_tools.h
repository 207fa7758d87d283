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

    /// Deals ahead what "Another one" would give, and then tells foreseen(). False if no question
    /// is chosen.
    bool foreseeAnother();

Q_SIGNALS:
    /// A question of this entry of the job has been chosen.
    void entryChosen(int entry);
    /// A change has been made, refused or dropped.
    void ended();
    void chosenChanged();
    void foreseen(const Dealings &dealings);

private:
    using Change = std::function<Result<Dealings>(const Job &, const QuestionPlace &,
                                                  const std::stop_token &)>;

    struct Foresight
    {
        QuestionPlace place;
        int revision = 0;
        Dealings dealings;
    };

    void connectActions();
    void takeAnother();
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
    std::optional<Foresight> m_foresight;
    QSet<QString> m_turnedDown; ///< The topics of the questions that she has swapped out.
    Worker m_foreseer;
    Worker m_worker;
};

} // namespace ws::ui
