#include "app/editor/solver/outcome_map.hpp"

#include <QKeyEvent>
#include <QPainter>

#include <cmath>

namespace sixiron {
namespace {

struct Key {
    Outcome outcome;
    const char* name;
    QRgb colour;
};

constexpr std::array<Key, 5> legend{{{Outcome::Holed, "holed", 0xfff25a},
                                     {Outcome::Rest, "rest", 0x3f9d5a},
                                     {Outcome::Hazard, "hazard", 0x3b6fe0},
                                     {Outcome::Out, "out", 0x23252b},
                                     {Outcome::Timeout, "timeout", 0xe040c0}}};

/// A rest is lighter the nearer it is to the cup. `share` is what is left of the way there.
QRgb colourOf(Outcome outcome, double share) {
    if (outcome != Outcome::Rest)
        return std::find_if(legend.begin(), legend.end(), [=](Key key) { return key.outcome == outcome; })
            ->colour;
    const double gain = share < 0 ? 0 : 1 - std::sqrt(std::min(share / 1.3, 1.0));
    return qRgb(int(std::lerp(22, 120, gain)), int(std::lerp(66, 220, gain)), int(std::lerp(44, 135, gain)));
}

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

OutcomeMap::OutcomeMap() {
    setObjectName("outcomeMap");
    setAccessibleName("Outcomes by angle and power");
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::CrossCursor);
    // No narrower, so that every shot has a pixel.
    setMinimumSize(angleCount + 2 * fontMetrics().height(), maxPower + 3 * fontMetrics().height());
}

void OutcomeMap::display(const std::optional<ShotSurvey>& shots) {
    cells_ = shots ? QImage(angleCount, maxPower, QImage::Format_RGB32) : QImage();
    counts_ = shots ? shots->counts : std::map<Outcome, int>();
    clock_ = shots ? shots->map.clock : 0;
    for (std::size_t index = 0; shots && index < shots->map.ends.size(); ++index) {
        const Shot shot = shotAt(static_cast<int>(index));
        const QRgb colour =
            colourOf(shots->map.ends[index].outcome, shots->left[index] / std::max(shots->startLeft, 1.0));
        cells_.setPixelColor(shot.angle, maxPower - shot.power, QColor(colour));
    }
    update();
}

std::optional<Shot> OutcomeMap::marked() const {
    if (!marked_ || cells_.isNull())
        return std::nullopt;
    return Shot{marked_->angle, marked_->power, clock_};
}

QRectF OutcomeMap::area() const {
    const int line = fontMetrics().height();
    return QRectF(rect()).marginsRemoved({1.5 * line, 2, 4, 2.0 * line + 4});
}

QPointF OutcomeMap::centreOf(Shot shot) const {
    const QRectF plot = area();
    return {plot.left() + (shot.angle + 0.5) * plot.width() / angleCount,
            plot.bottom() - (shot.power - 0.5) * plot.height() / maxPower};
}

std::optional<Shot> OutcomeMap::shotUnder(QPointF position) const {
    const QRectF plot = area();
    if (!plot.contains(position))
        return std::nullopt;
    const QPointF offset = position - plot.topLeft();
    return Shot{std::min(int(offset.x() / plot.width() * angleCount), angleCount - 1),
                std::max(maxPower - int(offset.y() / plot.height() * maxPower), 1)};
}

void OutcomeMap::mark(std::optional<Shot> shot) {
    if (std::exchange(marked_, shot) == shot)
        return;
    update();
    markChanged();
}

bool OutcomeMap::event(QEvent* event) {
    // The window has shortcuts on the same keys.
    if (event->type() == QEvent::ShortcutOverride) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        event->setAccepted(stepOf(key) || isEnter(key));
        return true;
    }
    return QWidget::event(event);
}

void OutcomeMap::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(area(), palette().base());
    if (!cells_.isNull())
        painter.drawImage(area(), cells_);
    paintAxes(painter);
    paintLegend(painter);
    if (marked()) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(Qt::white, 1.5));
        painter.drawEllipse(centreOf(*marked_), 5, 5);
    }
}

void OutcomeMap::paintAxes(QPainter& painter) const {
    const QRectF plot = area();
    const int line = fontMetrics().height();
    painter.setPen(palette().color(QPalette::PlaceholderText));
    const QRectF side(0, plot.top(), plot.left() - 3, plot.height());
    painter.drawText(side, Qt::AlignRight | Qt::AlignTop, QString::number(maxPower));
    painter.drawText(side, Qt::AlignRight | Qt::AlignBottom, "1");
    for (int angle = 0; const char* way : {"right", "up", "left", "down"}) {
        const QPointF tick(centreOf({angle, 1}).x(), plot.bottom());
        painter.drawLine(tick, tick + QPointF(0, 5));
        painter.drawText(QRectF(tick + QPointF(3, 1), QSizeF(plot.width() / 4, line)),
                         QString("%1 %2").arg(angle).arg(way));
        angle += angleCount / 4;
    }
    painter.save();
    painter.translate(side.center());
    painter.rotate(-90);
    painter.drawText(QRectF(-40, -line, 80, 2 * line), Qt::AlignCenter, "power");
    painter.restore();
}

void OutcomeMap::paintLegend(QPainter& painter) const {
    const int line = fontMetrics().height();
    QPointF at(area().left(), height() - line);
    painter.setPen(palette().color(QPalette::WindowText));
    for (const Key& key : legend) {
        if (!counts_.contains(key.outcome))
            continue;
        const QString text = QString("%1 %2").arg(counts_.at(key.outcome)).arg(key.name);
        const QRectF swatch(at + QPointF(0, line / 2.0 - 4), QSizeF(9, 9));
        painter.fillRect(swatch.adjusted(-1, -1, 1, 1), palette().placeholderText());
        painter.fillRect(swatch, QColor(key.colour));
        painter.drawText(QRectF(at + QPointF(13, 0), QSizeF(width(), line)), text);
        at.rx() += fontMetrics().horizontalAdvance(text) + 21;
    }
}

void OutcomeMap::mouseMoveEvent(QMouseEvent* event) {
    mark(shotUnder(event->position()));
}

void OutcomeMap::mousePressEvent(QMouseEvent* event) {
    mark(shotUnder(event->position()));
    if (event->button() == Qt::LeftButton && marked())
        chosen(*marked());
}

void OutcomeMap::leaveEvent(QEvent* /*event*/) {
    mark(std::nullopt);
}

void OutcomeMap::focusOutEvent(QFocusEvent* /*event*/) {
    mark(std::nullopt);
}

void OutcomeMap::keyPressEvent(QKeyEvent* event) {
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
