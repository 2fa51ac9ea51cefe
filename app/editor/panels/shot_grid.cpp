#include "app/editor/panels/shot_grid.hpp"

#include <QKeyEvent>
#include <QPainter>

#include <numeric>

namespace sixiron {
namespace {

/// Steps of angle and power for an arrow key.
std::optional<QPoint> stepOf(int key) {
    static const std::map<int, QPoint> steps{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, 1}}, {Qt::Key_Down, {0, -1}}};
    return steps.contains(key) ? std::optional(steps.at(key)) : std::nullopt;
}

bool isEnter(int key) {
    return key == Qt::Key_Return || key == Qt::Key_Enter;
}

}  // namespace

ShotGrid::ShotGrid(const QString& name, const QString& about) {
    setObjectName(name);
    setAccessibleName(about);
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::CrossCursor);
    const int line = fontMetrics().height();
    setContentsMargins(line * 3 / 2, 6, 4, line + 4);
    for (std::size_t i = 0; i < edges_.size(); ++i)
        edges_[i] = double(i) / angleCount;
    // No narrower, so that every shot of a full column has a pixel.
    setMinimumSize(angleCount + 2 * line, maxPower + 3 * line);
}

void ShotGrid::fill(int clock, const std::function<QColor(Shot)>& colourOf) {
    clock_ = clock;
    cells_ = QImage(angleCount, maxPower, QImage::Format_RGB32);
    for (int power = 1; power <= maxPower; ++power)
        for (int angle = 0; angle < angleCount; ++angle)
            cells_.setPixelColor(angle, maxPower - power, colourOf({angle, power, clock}));
    update();
}

void ShotGrid::clear() {
    cells_ = {};
    update();
}

std::optional<Shot> ShotGrid::marked() const {
    if (!marked_ || cells_.isNull())
        return std::nullopt;
    return Shot{marked_->angle, marked_->power, clock_};
}

void ShotGrid::setWidths(std::span<const double, angleCount> widths) {
    std::partial_sum(widths.begin(), widths.end(), edges_.begin() + 1);
    for (const double all = edges_.back(); double& edge : edges_)
        edge /= all;
}

double ShotGrid::edgeIn(const QRectF& area, int angle) const {
    return area.left() + edges_[std::size_t(angle)] * area.width();
}

QPointF ShotGrid::centreIn(const QRectF& area, Shot shot) const {
    return {(edgeIn(area, shot.angle) + edgeIn(area, shot.angle + 1)) / 2,
            area.bottom() - (shot.power - 0.5) * area.height() / maxPower};
}

QImage ShotGrid::picture() const {
    QImage image((QSize(angleCount, maxPower) * 4).grownBy(contentsMargins()), QImage::Format_RGB32);
    image.fill(palette().window().color());
    QPainter painter(&image);
    paint(painter, image.rect() - contentsMargins());
    return image;
}

void ShotGrid::mark(std::optional<Shot> shot) {
    if (std::exchange(marked_, shot) == shot)
        return;
    update();
    markChanged();
}

bool ShotGrid::event(QEvent* event) {
    if (event->type() == QEvent::Leave || event->type() == QEvent::FocusOut)
        mark(std::nullopt);
    // The window has shortcuts on the same keys.
    if (event->type() == QEvent::ShortcutOverride) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        event->setAccepted(stepOf(key) || isEnter(key));
        return true;
    }
    return QWidget::event(event);
}

void ShotGrid::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paint(painter, contentsRect());
    if (marked())
        paintRing(painter, contentsRect(), *marked_);
}

void ShotGrid::paintRing(QPainter& painter, const QRectF& area, Shot shot) const {
    painter.setRenderHint(QPainter::Antialiasing);
    for (const QPen& pen : {QPen(Qt::black, 3.5), QPen(Qt::white, 1.5)}) {
        painter.setPen(pen);
        painter.drawEllipse(centreIn(area, shot), 5, 5);
    }
}

void ShotGrid::paint(QPainter& painter, const QRectF& area) const {
    painter.fillRect(area, palette().base());
    for (int angle = 0; angle < cells_.width(); ++angle) {
        const int left = qRound(edgeIn(area, angle)), right = qRound(edgeIn(area, angle + 1));
        if (right > left)
            painter.drawImage(QRectF(left, area.top(), right - left, area.height()), cells_,
                              QRectF(angle, 0, 1, maxPower));
    }
    const int line = fontMetrics().height();
    painter.setPen(palette().color(QPalette::PlaceholderText));
    const QRectF side(0, area.top(), area.left() - 3, area.height());
    painter.drawText(side, Qt::AlignRight | Qt::AlignTop, QString::number(maxPower));
    painter.drawText(side, Qt::AlignRight | Qt::AlignBottom, "1");
    for (int angle = 0; const char* way : {"right", "up", "left", "down"}) {
        const QPointF tick(centreIn(area, {angle, 1}).x(), area.bottom());
        painter.drawLine(tick, tick + QPointF(0, 5));
        const double room = edgeIn(area, angle + angleCount / 4) - tick.x() - 4;
        for (const QString& text : {QString("%1 %2").arg(angle).arg(way), QString::number(angle)})
            if (fontMetrics().horizontalAdvance(text) <= room) {
                painter.drawText(QRectF(tick + QPointF(3, 1), QSizeF(room + 2, line)), text);
                break;
            }
        angle += angleCount / 4;
    }
    painter.save();
    painter.translate(side.center());
    painter.rotate(-90);
    painter.drawText(QRectF(-40, -line, 80, 2 * line), Qt::AlignCenter, "power");
    painter.restore();
    painter.setPen(palette().color(QPalette::WindowText));
    paintKey(painter, area);
}

void ShotGrid::mouseMoveEvent(QMouseEvent* event) {
    const QRectF area = contentsRect();
    if (!area.contains(event->position()))
        return mark(std::nullopt);
    const QPointF offset = event->position() - area.topLeft();
    const auto next = std::ranges::upper_bound(edges_, offset.x() / area.width());
    mark(Shot{std::clamp(int(next - edges_.begin()) - 1, 0, angleCount - 1),
              std::max(maxPower - int(offset.y() / area.height() * maxPower), 1)});
}

void ShotGrid::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
    if (event->button() == Qt::LeftButton && marked())
        chosen(*marked());
}

void ShotGrid::keyPressEvent(QKeyEvent* event) {
    const Shot from = marked_.value_or(Shot{angleCount / 8, maxPower / 2});
    if (const std::optional<QPoint> step = stepOf(event->key()))
        mark(Shot{(from.angle + step->x()) & (angleCount - 1),
                  std::clamp(from.power + step->y(), 1, maxPower)});
    else if (isEnter(event->key()) && marked())
        chosen(*marked());
    else
        QWidget::keyPressEvent(event);
}

}  // namespace sixiron
