#pragma once

#include "app/editor/context.hpp"
#include "core/math/fixed.hpp"

#include <QIcon>
#include <QWheelEvent>
#include <QWidget>

class QPushButton;
class QSlider;
class QTimer;
class QTreeView;
class QTreeWidget;

namespace sixiron {

// What panels are made of.

/// A panel that does its work only while it can be seen.
class LazyPanel : public QWidget {
public:
    LazyPanel();

    /// Puts the panel in a dock of its own.
    void dock(EditorContext& context, DockArea area, const QString& title);
    /// refresh() follows soon, or once the panel is seen.
    void invalidate();
    bool watched() const { return watched_; }
    void setWatched(bool watched);

protected:
    virtual void refresh() = 0;
    virtual void watchedChanged() {}

private:
    QTimer* timer_;
    bool watched_ = false;
    bool stale_ = true;
};

/// Scrolling a panel must not change the controls that pass under the pointer.
template <class Control>
class WheelShy : public Control {
public:
    WheelShy() { this->setFocusPolicy(Qt::StrongFocus); }

protected:
    void wheelEvent(QWheelEvent* event) override {
        this->hasFocus() ? Control::wheelEvent(event) : event->ignore();
    }
};

/// A level slider whose handle comes to wherever it is pressed.
QSlider* makeSlider();

/// Sets a list up as a dense table.
void makeDense(QTreeView& view);
QTreeWidget* makeTable(const QString& name, const QStringList& headings);
/// Adds empty rows, or drops the last ones.
void setRowCount(QTreeWidget& table, int count);
void fitColumns(QTreeView& view);

QPushButton* makeButton(const QString& text, const QString& tip, QObject* owner, std::function<void()> run);

/// A square of one colour.
QIcon swatch(const QColor& colour);

/// A colour for trouble that can be read in both themes.
inline constexpr QRgb alarmColour = 0xe8604c;

/// Asks for a file, and writes the bytes to it. `name` is the suggestion, with its suffix.
void offerToSave(EditorContext& context, const QString& name, const QString& filter, QByteArray bytes);
void offerToSave(EditorContext& context, const QString& name, const QImage& picture);

/// With as many decimals as a distance of its size needs.
QString pixelsText(double distance);
QString pointText(Point point, int decimals = 2);
QString shotText(Shot shot);
QString outcomeText(Outcome outcome);
/// The sign and the four bytes of the magnitude, in hex.
QString bytesText(Fixed number);

}  // namespace sixiron
