#include "app/editor/planet/sweep_plot.hpp"

#include <QKeyEvent>
#include <QPainter>

namespace sixiron {
namespace {

/// They can be told apart in both themes.
constexpr std::array<QRgb, 9> curveColours{0x3d9be9, 0xe8962e, 0x3fb36b, 0xc86bd8, 0x2bb8b8,
                                           0xc9b118, 0xe86a9a, 0x8a86f0, 0xa08060};

QColor faded(QColor colour, int alpha) {
    colour.setAlpha(alpha);
    return colour;
}

}  // namespace

SweepPlot::SweepPlot(Shows shows, const SweepPicture& picture) : shows_(shows), picture_(picture) {
    const bool scores = shows == Shows::Scores;
    setObjectName(scores ? "scorePlot" : "divergencePlot");
    setAccessibleName(scores ? "Each hole's mean score against the value"
                             : "The gap from Box2D against the value");
    setToolTip(
        scores ? "Green is where the planet is playable. A cross is an impossible hole, and a ring one that "
                 "fails its check.\nClick to take a value, or use the arrow keys and Enter."
               : "The median distance between the C64's ball and Box2D's, over shots from every tee.");
    setMinimumHeight(scores ? 170 : 120);
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::PointingHandCursor);
}

std::vector<SweepPlot::Curve> SweepPlot::curves() const {
    const Sweep& sweep = picture_.sweep;
    std::vector<Curve> all;
    const auto add = [&](const QString& name, bool bold, const auto& heightOf) {
        all.push_back({name, curveColours[all.size() % curveColours.size()], bold});
        for (const Trial& trial : sweep.trials)
            all.back().heights.push_back(heightOf(trial));
    };
    if (shows_ == Shows::Scores)
        for (std::size_t hole = 0; hole < sweep.trials.front().holes.size(); ++hole)
            add(QString::number(sweep.firstHole + int(hole)), hole == picture_.hole,
                [hole](const Trial& trial) { return trial.holes[hole].mean; });
    else
        for (const auto& entry :
             {std::pair("flight", &Agreement::flight), std::pair("landing", &Agreement::firstContact),
              std::pair("rest", &Agreement::rest)})
            add(entry.first, false, [&](const Trial& trial) {
                const Spread gaps = trial.divergence.value_or(Agreement()).*entry.second;
                return gaps.count > 0 ? std::optional(gaps.median) : std::nullopt;
            });
    return all;
}

QRectF SweepPlot::area() const {
    const int line = fontMetrics().height();
    return QRectF(rect()).adjusted(fontMetrics().horizontalAdvance("0.0001") + 5, line + 4, -8, -line - 3);
}

double SweepPlot::xOf(double value) const {
    return area().left() + area().width() * picture_.sweep.scale.shareOf(value);
}

std::optional<std::size_t> SweepPlot::trialAt(double x) const {
    const std::vector<Trial>& trials = picture_.sweep.trials;
    if (trials.empty() || picture_.stale)
        return std::nullopt;
    return std::ranges::min_element(trials, {},
                                    [&](const Trial& trial) { return std::abs(xOf(trial.value) - x); }) -
           trials.begin();
}

void SweepPlot::paintBand(QPainter& painter) const {
    const std::vector<Trial>& trials = picture_.sweep.trials;
    const auto between = [&](std::size_t a, std::size_t b) {
        return std::round((xOf(trials[a].value) + xOf(trials[b].value)) / 2);
    };
    for (std::size_t i = 0; i < trials.size(); ++i) {
        QRectF band = area();
        band.setLeft(between(i, i == 0 ? i : i - 1));
        band.setRight(between(i, std::min(i + 1, trials.size() - 1)));
        if (trials[i].playable())
            painter.fillRect(band, QColor(70, 190, 110, 45));
    }
}

void SweepPlot::paintAxes(QPainter& painter, const Scale& heights) const {
    const QRectF plot = area();
    const QColor words = palette().color(QPalette::PlaceholderText);
    const double line = fontMetrics().height();
    const std::vector<double> ticks = shows_ == Shows::Scores
                                          ? std::vector<double>{1, 2, 3, 4, 6, 10, 20, 50}
                                          : std::vector<double>{0.0001, 0.001, 0.01, 0.1, 1, 10, 100};
    for (double free = height(); const double tick : ticks) {
        const double y = std::round(plot.bottom() - plot.height() * heights.shareOf(tick)) + 0.5;
        if (!heights.range.contains(tick))
            continue;
        painter.setPen(faded(words, 50));
        painter.drawLine(QLineF(plot.left(), y, plot.right(), y));
        if (y + line / 3 > free)
            continue;
        painter.setPen(words);
        painter.drawText(QRectF(0, y - line / 2, plot.left() - 4, line), Qt::AlignRight,
                         QString::number(tick));
        free = y - line / 2;
    }
    for (double free = 0; const Trial& trial : picture_.sweep.trials) {
        const QString text = QString::number(trial.value);
        const double x = xOf(trial.value);
        const double wide = fontMetrics().horizontalAdvance(text);
        painter.setPen(words);
        painter.drawLine(QLineF(x, plot.bottom(), x, plot.bottom() + 2));
        if (x - wide / 2 < free || x + wide / 2 > width())
            continue;
        painter.drawText(QRectF(x - wide, plot.bottom() + 3, 2 * wide, line), Qt::AlignCenter, text);
        free = x + wide / 2 + 8;
    }
}

void SweepPlot::paintCurve(QPainter& painter, const Curve& curve, const Scale& heights) const {
    const std::vector<Trial>& trials = picture_.sweep.trials;
    painter.setPen(QPen(curve.colour, curve.bold ? 2.5 : 1.2));
    painter.setBrush(curve.colour);
    QPointF last;
    bool joined = false;
    for (std::size_t i = 0; i < trials.size(); ++i) {
        if (!curve.heights[i]) {
            // The line bridges what is still to come, but not a value at which a hole has no score.
            if (std::ranges::none_of(trials[i].holes, [](const HoleScore& hole) {
                    return hole.standing == HoleScore::Standing::Pending;
                }))
                joined = false;
            continue;
        }
        const double share = heights.shareOf(std::max(*curve.heights[i], heights.range.min));
        const QPointF point(xOf(trials[i].value), area().bottom() - area().height() * share);
        painter.drawLine(joined ? last : point, point);
        painter.drawEllipse(point, 1.2, 1.2);
        last = point;
        joined = true;
    }
}

void SweepPlot::paintBreaks(QPainter& painter, const std::vector<Curve>& holes) const {
    painter.setBrush(Qt::NoBrush);
    const double step = std::min(9.0, (area().height() - 6) / double(holes.size()));
    for (const Trial& trial : picture_.sweep.trials) {
        QPointF at(xOf(trial.value), area().top() + 6);
        for (std::size_t hole = 0; hole < holes.size(); ++hole) {
            if (!trial.holes[hole].broken())
                continue;
            painter.setPen(QPen(holes[hole].colour, 1.8));
            if (trial.holes[hole].standing == HoleScore::Standing::Impossible) {
                painter.drawLine(at - QPointF(3, 3), at + QPointF(3, 3));
                painter.drawLine(at - QPointF(3, -3), at + QPointF(3, -3));
            } else {
                painter.drawEllipse(at, 2.8, 2.8);
            }
            at.ry() += step;
        }
    }
}

void SweepPlot::paintLegend(QPainter& painter, const std::vector<Curve>& curves) const {
    QPointF at(0, fontMetrics().ascent());
    const auto write = [&](const QString& text, const QColor& colour) {
        painter.setPen(colour);
        painter.drawText(at, text);
        at.rx() += fontMetrics().horizontalAdvance(text) + 6;
    };
    write(shows_ == Shows::Scores ? "Mean on hole" : "px from Box2D:", palette().color(QPalette::Text));
    for (const Curve& curve : curves)
        write(curve.name, curve.colour);
}

void SweepPlot::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(area(), palette().color(QPalette::Base));
    const std::vector<Trial>& trials = picture_.sweep.trials;
    if (trials.empty())
        return;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(picture_.stale ? 0.35 : 1);
    const std::vector<Curve> all = curves();
    Scale heights{shows_ == Shows::Scores ? Range{1, 4.4} : Range{0.00003, 20}, Scale::Spacing::Ratios};
    for (const Curve& curve : all)
        for (const std::optional<double> height : curve.heights)
            heights.range.max = std::max(heights.range.max, 1.15 * height.value_or(0));
    paintBand(painter);
    paintAxes(painter, heights);
    const auto paintRule = [&](double value, const QPen& pen) {
        painter.setPen(pen);
        if (picture_.sweep.scale.range.contains(value))
            painter.drawLine(QLineF(xOf(value), area().top(), xOf(value), area().bottom()));
    };
    paintRule(picture_.own, QPen(palette().color(QPalette::Text), 1, Qt::DashLine));
    if (picture_.marked)
        paintRule(trials[*picture_.marked].value, QPen(palette().color(QPalette::Highlight), 2));
    for (const bool bold : {false, true})
        for (const Curve& curve : all)
            if (curve.bold == bold)
                paintCurve(painter, curve, heights);
    if (shows_ == Shows::Scores)
        paintBreaks(painter, all);
    paintLegend(painter, all);
}

void SweepPlot::mouseMoveEvent(QMouseEvent* event) {
    marked(trialAt(event->position().x()));
}

void SweepPlot::mousePressEvent(QMouseEvent* event) {
    if (const auto trial = trialAt(event->position().x()); trial && event->button() == Qt::LeftButton)
        chosen(*trial);
}

void SweepPlot::leaveEvent(QEvent*) {
    marked(std::nullopt);
}

void SweepPlot::keyPressEvent(QKeyEvent* event) {
    const std::optional<std::size_t> from = picture_.marked ? picture_.marked : trialAt(xOf(picture_.own));
    if (from && event->key() == Qt::Key_Left)
        marked(std::max<std::size_t>(*from, 1) - 1);
    else if (from && event->key() == Qt::Key_Right)
        marked(std::min(*from + 1, picture_.sweep.trials.size() - 1));
    else if (picture_.marked && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        chosen(*picture_.marked);
    else
        QWidget::keyPressEvent(event);
}

}  // namespace sixiron
