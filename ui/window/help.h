#pragma once

class QWidget;

namespace ws::ui {

/// The teacher's guide in the current language, in a window beside the main one.
void showGuide(QWidget *parent);

/// The version, and the credits and licences of all fonts and data.
void showAbout(QWidget *parent);

} // namespace ws::ui
