#include "app/editor/canvas/canvas.hpp"

#include "app/editor/document/document.hpp"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace sixiron {
namespace {

constexpr double minZoom = 0.2;
constexpr double maxZoom = 48;
constexpr double handleReach = 7;  ///< Widget px.
constexpr double fitMargin = 16;   ///< Widget px.

}  // namespace

Canvas::Canvas(Document& document, QWidget* parent) : QWidget(parent), document_(document) {
    setObjectName("canvas");
    setAccessibleName("Hole canvas");
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(320, 200);

    connect(&document, &Document::baked, this, qOverload<>(&QWidget::update));
    connect(&document, &Document::dragInterrupted, this, &Canvas::abortTool);
    connect(&document, &Document::holeChanged, this, [this] { fitted_ ? fit() : update(); });
    connect(&document, &Document::holeSwitched, this, [this] {
        abortTool();
        moment_ = {};
        fitted_ = true;
    });
}

Canvas::~Canvas() = default;

void Canvas::addOverlay(Plane plane, Overlay overlay) {
    overlays_.emplace(plane, std::move(overlay));
    update();
}

Tool* Canvas::addTool(std::unique_ptr<Tool> tool) {
    Tool* added = tools_.emplace_back(std::move(tool)).get();
    if (!tool_)
        setTool(added);
    return added;
}

void Canvas::setTool(Tool* tool) {
    if (tool == tool_)
        return;
    abortTool();
    tool_ = tool;
    setCursor(tool->info().cursor);
    Q_EMIT toolChanged();
}

bool Canvas::abortTool() {
    Tool* borrower = std::exchange(pressed_, nullptr);
    const bool busy = borrower || (tool_ && tool_->busy());
    if (borrower && borrower != tool_)
        borrower->abort();
    if (tool_)
        tool_->abort();
    update();
    return busy;
}

void Canvas::altClick(Point at) {
    const Pointer click{at, Qt::AltModifier, false, handleReach / zoom_};
    Tool* tool = toolFor(click);
    tool->press(click);
    tool->release(click);
    update();
}

void Canvas::setMoment(PlayMoment moment) {
    moment_ = moment;
    update();
}

QPointF Canvas::toWidget(Point point) const {
    return origin_ + toQt(point) * zoom_;
}

Point Canvas::toHole(QPointF position) const {
    const QPointF point = (position - origin_) / zoom_;
    return {point.x(), point.y()};
}

QRectF Canvas::visibleArea() const {
    return {-origin_ / zoom_, QSizeF(size()) / zoom_};
}

void Canvas::zoomBy(double factor, QPointF about) {
    const Point fixed = toHole(about);
    zoom_ = std::clamp(zoom_ * factor, minZoom, maxZoom);
    panBy(about - toWidget(fixed));
}

void Canvas::fit() {
    const QSizeF hole(document_.hole().width(), screenHeight);
    zoom_ = std::clamp(
        std::min((width() - 2 * fitMargin) / hole.width(), (height() - 2 * fitMargin) / hole.height()),
        minZoom, maxZoom);
    const QSizeF spare = (QSizeF(size()) - hole * zoom_) / 2;
    origin_ = QPointF(std::round(spare.width()), std::round(spare.height()));
    fitted_ = true;
    update();
}

void Canvas::reveal(Point point) {
    const QRectF inside = QRectF(rect()).adjusted(fitMargin, fitMargin, -fitMargin, -fitMargin);
    const QPointF at = toWidget(point);
    const QPointF nearest(std::clamp(at.x(), inside.left(), inside.right()),
                          std::clamp(at.y(), inside.top(), inside.bottom()));
    if (nearest != at)
        panBy(nearest - at);
}

void Canvas::panBy(QPointF distance) {
    origin_ += distance;
    fitted_ = false;
    update();
}

bool Canvas::event(QEvent* event) {
    if (event->type() == QEvent::Leave) {
        Q_EMIT hovered(std::nullopt);
        // An idle tool has only its preview to drop.
        if (tool_ && !pressed_ && !tool_->busy())
            abortTool();
    } else if (event->type() == QEvent::Enter) {
        // Space and the arrows work as soon as the pointer is here, unless something is being typed.
        const QWidget* focus = QApplication::focusWidget();
        if (isActiveWindow() && focus &&
            (focus->inherits("QAbstractItemView") || focus->inherits("QAbstractButton")))
            setFocus();
    } else if (event->type() == QEvent::FocusOut) {
        spaceHeld_ = false;
        // A dialog or another window takes the release that would have ended the drag.
        if (pressed_)
            abortTool();
    }
    return QWidget::event(event);
}

void Canvas::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().window().color().darker(135));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(origin_);
    painter.scale(zoom_, zoom_);
    for (const auto& entry : overlays_) {
        painter.save();
        entry.second(painter);
        painter.restore();
    }
    if (const Tool* shown = pressed_ ? pressed_ : tool_)
        shown->paint(painter);
}

void Canvas::resizeEvent(QResizeEvent*) {
    if (fitted_)
        fit();
}

Pointer Canvas::pointer(const QMouseEvent& event) const {
    return {toHole(event.position()), event.modifiers(), pressed_ != nullptr, handleReach / zoom_};
}

Tool* Canvas::toolFor(const Pointer& pointer) const {
    // The first tool selects, and lends plain presses. One that draws lends only Alt-clicks.
    const bool lends = tool_ == tools_.front().get() || pointer.modifiers.testFlag(Qt::AltModifier);
    if (lends && !tool_->busy())
        for (const auto& other : tools_)
            if (other.get() != tool_ && other->claims(pointer))
                return other.get();
    return tool_;
}

void Canvas::beginPress(const QMouseEvent& event, bool second) {
    if (event.button() == Qt::MiddleButton || (event.button() == Qt::LeftButton && spaceHeld_)) {
        panFrom_ = event.position();
        setCursor(Qt::ClosedHandCursor);
    } else if (event.button() == Qt::RightButton) {
        if (!abortTool())
            Q_EMIT menuRequested(toHole(event.position()));
    } else if (event.button() == Qt::LeftButton && tool_) {
        Tool* tool = pressed_ = toolFor(pointer(event));
        second ? tool->doubleClick(pointer(event)) : tool->press(pointer(event));
        update();
    }
}

void Canvas::mousePressEvent(QMouseEvent* event) {
    beginPress(*event, false);
}

void Canvas::mouseDoubleClickEvent(QMouseEvent* event) {
    beginPress(*event, true);
}

void Canvas::mouseMoveEvent(QMouseEvent* event) {
    if (panFrom_) {
        panBy(event->position() - std::exchange(*panFrom_, event->position()));
        return;
    }
    if (tool_) {
        const Pointer now = pointer(*event);
        Tool* next = pressed_ ? pressed_ : toolFor(now);
        pressed_ || next == tool_ ? next->move(now) : tool_->abort();
        if (!spaceHeld_)
            setCursor(next->info().cursor);
    }
    Q_EMIT hovered(toHole(event->position()));
    update();
}

void Canvas::mouseReleaseEvent(QMouseEvent* event) {
    if (panFrom_) {
        panFrom_.reset();
        setCursor(spaceHeld_ || !tool_ ? Qt::OpenHandCursor : tool_->info().cursor);
    }
    if (event->button() == Qt::LeftButton && pressed_) {
        Tool* tool = std::exchange(pressed_, nullptr);
        tool->release(pointer(*event));
        update();
    }
}

void Canvas::wheelEvent(QWheelEvent* event) {
    const QPoint turn = event->angleDelta();
    if (event->modifiers().testFlag(Qt::ShiftModifier) || std::abs(turn.x()) > std::abs(turn.y()))
        panBy(QPointF((turn.x() + turn.y()) / 2.0, 0));
    else
        zoomBy(std::pow(2, turn.y() / 480.0), event->position());
}

void Canvas::keyPressEvent(QKeyEvent* event) {
    Tool* tool = pressed_ ? pressed_ : tool_;
    if (event->key() == Qt::Key_Space) {
        if (!std::exchange(spaceHeld_, true))
            setCursor(Qt::OpenHandCursor);
    } else if (event->key() == Qt::Key_Escape && (pressed_ || (tool && tool->busy()))) {
        abortTool();
    } else if (tool && tool->key(*event)) {
        update();
    } else if (event->key() == Qt::Key_Escape && tool) {
        setTool(tools_.front().get());
    } else {
        QWidget::keyPressEvent(event);
    }
}

void Canvas::keyReleaseEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Space || event->isAutoRepeat())
        return QWidget::keyReleaseEvent(event);
    spaceHeld_ = false;
    if (tool_ && !panFrom_)
        setCursor(tool_->info().cursor);
}

QPen screenPen(const QColor& colour, double width, Qt::PenStyle style) {
    // A cosmetic pen's width is in the display's own pixels.
    QPen pen(colour, width * qApp->devicePixelRatio(), style, Qt::RoundCap, Qt::RoundJoin);
    pen.setCosmetic(true);
    return pen;
}

void drawLabel(QPainter& painter, Point at, const QString& text, const QColor& colour) {
    const QPointF anchor = painter.transform().map(toQt(at));
    painter.save();
    painter.resetTransform();
    QRectF plate({}, QSizeF(painter.fontMetrics().size(0, text)) + QSizeF(10, 4));
    plate.moveCenter(anchor - QPointF(0, plate.height() / 2 + 6));
    plate.moveLeft(std::max(2.0, std::min(plate.left(), painter.device()->width() - plate.width() - 2)));
    plate.moveTop(std::max(2.0, plate.top()));
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(16, 20, 28, 205));
    painter.drawRoundedRect(plate, 4, 4);
    painter.setPen(colour);
    painter.drawText(plate, Qt::AlignCenter, text);
    painter.restore();
}

}  // namespace sixiron
