#include "ui/questions/question_dialog.h"

#include "core/settings/values.h"
#include "ui/editors/settings_form.h"
#include "ui/tr.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/message_bar.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>

namespace ws::ui {

std::optional<Dealings> askForEdit(const Job &job, const QuestionPlace &place, QWidget *parent)
{
    const QuestionForm question = formOf(job, place);
    QDialog dialog(parent);
    dialog.setWindowTitle(Tr::tr("Edit the question"));
    dialog.setMinimumWidth(460);
    auto *form = new SettingsForm(question.fields, &dialog);
    form->setValues(merged(defaultValues(question.fields), question.values));
    QLabel *help = plainLabel(question.fields.front().help, &dialog);
    help->setWordWrap(true);
    auto *messages = new MessageBar(&dialog);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel, &dialog);
    auto *column = new QVBoxLayout(&dialog);
    column->addWidget(form);
    column->addWidget(help);
    column->addStretch();
    column->addWidget(messages);
    column->addWidget(buttons);
    orderTabStops(&dialog);

    std::optional<Dealings> edited;
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, [&] {
        const auto dealings = withEdit(job, place, form->values());
        if (!dealings) {
            messages->setMessages(messagesOf(dealings.error()));
            return;
        }
        edited = *dealings;
        dialog.accept();
    });
    dialog.exec();
    return edited;
}

} // namespace ws::ui
