#include "app/editor/sandbox/event_marks.hpp"

#include "app/editor/sandbox/session.hpp"
#include "app/editor/sandbox/trails.hpp"
#include "app/editor/theme.hpp"

#include <QHelpEvent>
#include <QPainter>
#include <QSlider>
#include <QStyle>
#include <QToolTip>

namespace sixiron {
namespace {

constexpr int iconSide = 13;
constexpr int tickHeight = 3;
constexpr std::size_t mostInTip = 8;

}  // namespace

EventMarks::EventMarks(PlaySession& session, const QSlider& timeline)
    : session_(session), timeline_(timeline) {
    setObjectName("eventMarks");
    setAccessibleName("The stroke's events");
    setFixedHeight(iconSide + tickHeight);
    hide();
    // It goes by the hole and not by the stroke, so that the canvas keeps its size during play.
    connect(&session, &PlaySession::roundChanged, this, [this] {
        const BakedHole& hole = session_.round().bake->hole;
        setVisible(!hole.triggers.empty() || !hole.gates.empty());
        update();
    });
}

std::vector<EventMarks::Mark> EventMarks::marks() const {
    std::vector<Mark> all;
    for (const bool c64 : {true, false})
        for (const Event& happened : (c64 ? session_.round().c64 : session_.round().box2d).events) {
            const bool broke = happened.name() == "break";
            const QString kind = QString::fromUtf8(happened.origin.kind);
            all.push_back({happened.frame + 1, c64, broke ? "breakable" : kind,
                           QString("Frame %1, %2: %3 %4%5")
                               .arg(happened.frame + 1)
                               .arg(c64 ? "C64" : "Box2D", kind)
                               .arg(happened.origin.index + 1)
                               .arg(broke ? " breaks" : "")});
        }
    return all;
}

int EventMarks::xOf(int frame) const {
    const int handle = timeline_.style()->pixelMetric(QStyle::PM_SliderLength, nullptr, &timeline_);
    return handle / 2 +
           QStyle::sliderPositionFromValue(0, session_.round().length(), frame, width() - handle);
}

std::vector<EventMarks::Mark> EventMarks::marksNear(int x) const {
    const auto gap = [&](const Mark& mark) { return std::abs(xOf(mark.frame) - x); };
    std::vector<Mark> near = marks();
    std::erase_if(near, [&](const Mark& mark) { return gap(mark) > iconSide / 2; });
    std::ranges::stable_sort(near, {}, gap);
    return near;
}

bool EventMarks::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto& help = static_cast<const QHelpEvent&>(*event);
    QStringList lines;
    for (const Mark& mark : marksNear(help.pos().x()))
        if (static_cast<std::size_t>(lines.size()) < mostInTip)
            lines.append(mark.text);
    QToolTip::showText(help.globalPos(), lines.join('\n'), this);
    return true;
}

void EventMarks::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    int freeFrom = -iconSide;
    for (const Mark& mark : marks()) {
        const int x = xOf(mark.frame);
        painter.fillRect(x - (mark.c64 ? 2 : 0), iconSide, 2, tickHeight,
                         QColor(mark.c64 ? c64Colour : box2dColour));
        // Icons that would hide each other leave only their ticks.
        if (!mark.c64 || x < freeFrom)
            continue;
        icon(mark.icon).paint(&painter, x - iconSide / 2, 0, iconSide, iconSide);
        freeFrom = x + iconSide - 2;
    }
}

void EventMarks::mousePressEvent(QMouseEvent* event) {
    if (const std::vector<Mark> near = marksNear(event->position().toPoint().x()); !near.empty())
        session_.seek(near.front().frame);
}

}  // namespace sixiron
