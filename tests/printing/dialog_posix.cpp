#include "tests/printing/dialog.h"

#include "tests/support/window.h"

#include <QComboBox>
#include <QPrintDialog>
#include <QRadioButton>
#include <QSpinBox>

namespace ws::test {

void answerPrintDialog(const DialogAnswer &answer)
{
    whenAsked<QPrintDialog>([answer](QPrintDialog &dialog) {
        dialog.findChild<QSpinBox *>(u"copies"_s)->setValue(answer.copies);
        if (!answer.file.isEmpty()) {
            auto *printers = dialog.findChild<QComboBox *>(u"printers"_s);
            printers->setCurrentIndex(printers->count() - 1);
            dialog.findChild<QLineEdit *>(u"filename"_s)->setText(answer.file);
        }
        if (answer.range) {
            dialog.findChild<QRadioButton *>(u"pagesRadioButton"_s)->setChecked(true);
            dialog.findChild<QLineEdit *>(u"pagesLineEdit"_s)
                ->setText(u"%1-%2"_s.arg(answer.range->first).arg(answer.range->second));
        }
        if (answer.cancel)
            dialog.reject();
        else
            dialog.accept();
    });
} // NOLINT(clang-analyzer-cplusplus.NewDeleteLeaks): it loses track inside std::function.

} // namespace ws::test
