#pragma once

#include "app/editor/canvas/canvas.hpp"
#include "app/editor/context.hpp"
#include "core/math/fixed.hpp"

#include <QBoxLayout>
#include <QIcon>
#include <QWheelEvent>
#include <QWidget>

class QPushButton;
class QSlider;
class QTimer;
class QTreeView;
class QTreeWidget;
class QTreeWidgetItem;

namespace sixiron {

// What panels are made of.

/// A panel that does its work only while it can be seen.
class LazyPanel : public QWidget {
public:
    explicit LazyPanel(EditorContext& context);

    /// Puts the panel in a dock of its own.
    QDockWidget* dock(DockArea area, const QString& title);
    /// refresh() follows soon, or once the panel is seen.
    void invalidate();
    bool watched() const { return watched_; }
    void setWatched(bool watched);

protected:
    virtual void refresh() = 0;
    virtual void watchedChanged() {}
    /// Draws on the canvas while the panel is seen.
    void addOverlay(Plane plane, Overlay overlay);

    EditorContext& context_;
    Document& document_;
    Canvas& canvas_;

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

/// A widget or a layout in a row or column, and its share of the spare room. With neither, it is that room.
struct Boxed {
    Boxed() = default;
    Boxed(QWidget* content, int share = 0) : widget(content), stretch(share) {}
    Boxed(QLayout* content, int share = 0) : layout(content), stretch(share) {}

    QWidget* widget = nullptr;
    QLayout* layout = nullptr;
    int stretch = 0;
};

// A spacing of -1 is that of the layout around it.
QBoxLayout* rowOf(std::initializer_list<Boxed> items, int spacing = -1);
QBoxLayout* columnOf(std::initializer_list<Boxed> items, int spacing = -1);
void layOut(QWidget& widget, QMargins margins, QLayout* layout);

/// A level slider whose handle comes to wherever it is pressed.
QSlider* makeSlider();

/// Sets a list up as a dense table.
void makeDense(QTreeView& view);
QTreeWidget* makeTable(const QString& name, const QStringList& headings);
/// Adds empty rows, or drops the last ones.
void setRowCount(QTreeWidgetItem& parent, std::size_t count);
void fitColumns(QTreeView& view);

QPushButton* makeButton(const QString& text, const QString& tip, QObject* owner, std::function<void()> run);

/// Does what the action does, and is enabled when it is.
QPushButton* makeButton(const QString& text, QAction* action);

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
