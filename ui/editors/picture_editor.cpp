// A picture from the clipboard or a file, with a thumbnail.
#include "core/base/literals.h"
#include "core/page/bitmap.h"
#include "ui/editors/basic_editors.h"
#include "ui/tr.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QMimeData>
#include <QPushButton>
#include <QUrl>

namespace ws::ui {

namespace {

class PictureEditor : public FieldEditor
{
public:
    explicit PictureEditor(QWidget *parent)
        : FieldEditor(parent), m_thumbnail(new QLabel(this)), m_refusal(plainLabel({}, this)),
          m_remove(symbolButton(Symbol::Remove, Tr::tr("Remove the picture"), this))
    {
        auto *paste = new QPushButton(Tr::tr("Paste"), this);
        auto *open = new QPushButton(Tr::tr("Open…"), this);
        for (QPushButton *button : {paste, open})
            button->setAutoDefault(false);
        paste->setAccessibleName(Tr::tr("Paste a picture"));
        open->setAccessibleName(Tr::tr("Open a picture"));
        setFocusProxy(paste);
        m_refusal->setWordWrap(true);

        auto *buttons = new QHBoxLayout;
        buttons->addWidget(paste);
        buttons->addWidget(open);
        auto *shown = new QHBoxLayout;
        shown->addWidget(m_thumbnail, 1);
        shown->addWidget(m_remove, 0, Qt::AlignTop);
        auto *column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->addLayout(buttons);
        column->addLayout(shown);
        column->addWidget(m_refusal);
        display({});

        connect(paste, &QPushButton::clicked, this, [this] { take(fromClipboard()); });
        connect(open, &QPushButton::clicked, this, [this] {
            const QString path =
                askOpenPath(this, Tr::tr("Open a picture"),
                            Tr::tr("Pictures (%1)").arg(u"*.png *.jpg *.jpeg *.bmp *.gif"_s));
            if (!path.isEmpty())
                take(compactBase64OfFile(path));
        });
        connect(m_remove, &QToolButton::clicked, this, [this] {
            setFocus();
            take(QString());
        });
    }

    void setValue(const QJsonValue &value) override { display(value.toString()); }

private:
    static Result<QString> fromClipboard()
    {
        const QClipboard *clipboard = QGuiApplication::clipboard();
        // A file that was copied in a file manager may come with its icon as the image.
        const QMimeData *held = clipboard->mimeData();
        const QUrl file = held ? held->urls().value(0) : QUrl();
        if (file.isLocalFile())
            return compactBase64OfFile(file.toLocalFile());
        if (const QImage image = clipboard->image(); !image.isNull())
            return compactBase64(image);
        return failure(Tr::tr("Copy a picture or take a screenshot first, then click Paste."));
    }

    /// A refusal leaves the picture that is there.
    void take(const Result<QString> &base64)
    {
        if (!base64) {
            tell(base64.error().message);
            return;
        }
        display(*base64);
        Q_EMIT edited(*base64);
    }

    void display(const QString &base64)
    {
        constexpr QSize thumbnailSize(140, 90);
        tell({});
        m_thumbnail->clear();
        m_thumbnail->setVisible(!base64.isEmpty());
        m_remove->setVisible(!base64.isEmpty());
        if (base64.isEmpty())
            return;
        const auto bitmap = Bitmap::fromBase64(base64);
        if (!bitmap) {
            tell(bitmap.error().message);
            return;
        }
        const auto rendition = (*bitmap)->rendition(Palette::Colour, 0);
        QPixmap pixmap = QPixmap::fromImage(rendition->image().scaled(
            thumbnailSize * devicePixelRatio(), Qt::KeepAspectRatio, Qt::SmoothTransformation));
        pixmap.setDevicePixelRatio(devicePixelRatio());
        m_thumbnail->setPixmap(pixmap);
    }

    void tell(const QString &refusal)
    {
        m_refusal->setText(refusal);
        m_refusal->setVisible(!refusal.isEmpty());
    }

    QLabel *m_thumbnail;
    QLabel *m_refusal;
    QToolButton *m_remove;
};

} // namespace

FieldEditor *pictureEditor(QWidget *parent)
{
    return new PictureEditor(parent);
}

} // namespace ws::ui
