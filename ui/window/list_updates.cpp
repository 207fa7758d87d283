#include "ui/window/list_updates.h"

#include "core/generators/catalogue.h"
#include "ui/tr.h"
#include "ui/widgets/dialogs.h"

namespace ws::ui {

namespace {

/// Nothing if `values` hold no copy of the list.
std::optional<QJsonObject> withList(QJsonObject values, const lists::SavedListChange &change)
{
    for (const QString &key : values.keys()) {
        const QJsonArray copy = values.value(key).toArray();
        if (lists::haveSameTexts(copy, change.before, change.keys)) {
            values.insert(key, change.updated(copy));
            return values;
        }
    }
    return {};
}

struct StaleCopy
{
    QString place;
    Document *document = nullptr;
    std::optional<int> entry; ///< Of a workbook. Otherwise it is in the document's own settings.
    QJsonObject values;
};

QList<StaleCopy> staleCopies(const lists::SavedListChange &change, Documents &documents)
{
    QList<StaleCopy> copies;
    for (const auto &[tab, document] : documents.open().asKeyValueRange()) {
        const Workbook *book = document->book();
        const QString place = !book                         ? (*findGenerator(tab))->name()
                              : tab == Documents::mixedId() ? Tr::tr("Mixed page")
                                                            : Tr::tr("Workbook");
        if (const auto values = withList(document->values(), change))
            copies.append({place, document, {}, *values});
        for (int entry = 0; book && entry < book->sheets.size(); ++entry) {
            if (const auto values = withList(entryOf(document->worksheet(), entry).values, change))
                copies.append({place, document, entry, *values});
        }
    }
    return copies;
}

} // namespace

void offerListUpdate(const lists::SavedListChange &change, Documents &documents,
                     const Session &session, QWidget *parent)
{
    for (const auto &[tab, saved] : session.tabs.asKeyValueRange()) {
        if (findGenerator(tab) && withList(saved.values, change))
            documents.of(tab);
    }
    const QList<StaleCopy> copies = staleCopies(change, documents);
    QStringList places;
    for (const StaleCopy &copy : copies)
        places.append(copy.place);
    places.removeDuplicates();
    if (copies.isEmpty()
        || !confirm(parent,
                    Tr::tr("These tabs still have \"%1\" as it was before: %2. Update them too?")
                        .arg(change.name, places.join(Tr::tr(", "))),
                    Tr::tr("Update")))
        return;
    for (const StaleCopy &copy : copies) {
        if (copy.entry)
            copy.document->setEntryValues(*copy.entry, copy.values);
        else
            copy.document->setValues(copy.values);
    }
}

} // namespace ws::ui
