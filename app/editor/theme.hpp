#pragma once

#include <QIcon>
#include <QString>

class QLabel;

namespace sixiron {

/// resources/icons/NAME.svg, with `currentColor` drawn in the theme's text colour.
QIcon icon(const QString& name);

void applyTheme(bool dark);

/// A label that never takes its text for markup.
QLabel* plainLabel(const QString& text = {}, QWidget* parent = nullptr);

/// The same for text that may take several lines. `name` is its object name.
QLabel* wrappedLabel(const QString& name = {});

/// A plain label in bold, to head a part of a panel.
QLabel* headingLabel(const QString& text = {});

/// A tooltip that shows exactly this text.
QString plainTip(const QString& text);

}  // namespace sixiron
