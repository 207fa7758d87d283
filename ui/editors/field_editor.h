#pragma once

#include "core/settings/field.h"

#include <QWidget>

namespace ws::ui {

/// Edits one setting. There is one subclass for each kind and style of field.
class FieldEditor : public QWidget
{
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// Shows a value without emitting edited(). It is never called with the value last emitted,
    /// so typing and an input method's composition are left alone.
    virtual void setValue(const QJsonValue &value) = 0;

    /// Told the values of all the neighbouring fields whenever one changes.
    virtual void setNeighbours(const QJsonObject & /*values*/) {}

    /// Whether it needs the panel's whole width, below its label.
    virtual bool isWide() const { return false; }

Q_SIGNALS:
    void edited(const QJsonValue &value);
};

/// The editor for a field's kind.
FieldEditor *createEditor(const Field &field, QWidget *parent);

} // namespace ws::ui
