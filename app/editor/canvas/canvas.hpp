#pragma once

#include "app/editor/canvas/tool.hpp"

#include <QWidget>

#include <functional>
#include <map>
#include <memory>

namespace sixiron {

class Document;

/// From the bottom up.
enum class Plane { Picture, Guides, Trails, Balls, Labels };

/// Draws in the hole's px, antialiased. The painter's state is restored afterwards.
using Overlay = std::function<void(QPainter&)>;

/// The moment of play that the picture shows.
struct PlayMoment {
    int clock = 0;       ///< The movers', 0 to 1023.
    unsigned state = 0;  ///< A HoleState.

    bool operator==(const PlayMoment&) const = default;
};

/// Shows the current hole as a stack of overlays, pans and zooms, and hands the pointer to a tool.
/// It repaints by itself after an edit, a bake or any event that a tool gets.
class Canvas : public QWidget {
    Q_OBJECT

public:
    explicit Canvas(Document& document, QWidget* parent = nullptr);
    ~Canvas() override;

    void addOverlay(Plane plane, Overlay overlay);

    Tool* addTool(std::unique_ptr<Tool> tool);
    Tool* tool() const { return tool_; }
    void setTool(Tool* tool);
    /// Returns whether a tool was in the middle of something.
    bool abortTool();

    /// Clicks there as if with Alt held. Many window managers keep the real Alt-click for themselves.
    void altClick(Point at);

    PlayMoment moment() const { return moment_; }
    void setMoment(PlayMoment moment);

    /// Widget px in one px of the hole.
    double zoom() const { return zoom_; }
    QPointF toWidget(Point point) const;
    Point toHole(QPointF position) const;
    /// The part of the hole's plane that the widget shows.
    QRectF visibleArea() const;
    void zoomBy(double factor, QPointF about);
    /// Shows the whole hole, and keeps doing so until the user pans or zooms.
    void fit();
    /// Pans just enough to bring the point into view.
    void reveal(Point point);

Q_SIGNALS:
    void toolChanged();
    /// A right click while no tool was busy.
    void menuRequested(sixiron::Point at);
    /// The pointer is over this point; unset once it has left the canvas.
    void hovered(std::optional<sixiron::Point> point);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;

private:
    Pointer pointer(const QMouseEvent& event) const;
    Tool* toolFor(const Pointer& pointer) const;
    void beginPress(const QMouseEvent& event, bool second);
    void panBy(QPointF distance);

    Document& document_;
    std::multimap<Plane, Overlay> overlays_;
    std::vector<std::unique_ptr<Tool>> tools_;
    Tool* tool_ = nullptr;
    Tool* pressed_ = nullptr;  ///< The tool that got the press, until the release.
    PlayMoment moment_;

    double zoom_ = 2;
    QPointF origin_;  ///< Where the hole's top left corner is in the widget.
    bool fitted_ = true;
    bool spaceHeld_ = false;
    std::optional<QPointF> panFrom_;
};

/// A pen whose width is in screen px at any zoom.
QPen screenPen(const QColor& colour, double width = 1, Qt::PenStyle style = Qt::SolidLine);

/// Plain text on a dark plate, the same size at any zoom, centred above a point of the hole.
void drawLabel(QPainter& painter, Point at, const QString& text, const QColor& colour = Qt::white);

inline QPointF toQt(Point point) {
    return {point.x, point.y};
}

}  // namespace sixiron
