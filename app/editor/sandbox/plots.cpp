#include "app/editor/features.hpp"
#include "app/editor/panels/number_field.hpp"
#include "app/editor/panels/widgets.hpp"
#include "app/editor/sandbox/session.hpp"
#include "app/editor/sandbox/trails.hpp"
#include "app/editor/theme.hpp"
#include "core/compare/divergence.hpp"
#include "core/compare/vector_math.hpp"
#include "core/terrain/constants.hpp"

#include <QAction>
#include <QChartView>
#include <QGraphicsLayout>
#include <QLabel>
#include <QLineSeries>
#include <QMouseEvent>
#include <QPushButton>
#include <QValueAxis>

namespace sixiron {
namespace {

/// One quantity, in one engine or between them, after each number of frames.
struct Curve {
    QString name;
    QColor colour;
    double width;
    QList<QPointF> points;
};

/// 1, 2 or 5 times a power of ten: the least that crosses the span in this many steps.
double roundStep(double span, int steps) {
    const double decade = std::pow(10, std::floor(std::log10(span / steps)));
    for (const double factor : {1, 2, 5})
        if (factor * decade * steps >= span)
            return factor * decade;
    return 10 * decade;
}

/// Curves over the frames of a stroke, with the playhead and a mark.
class Plot : public QChartView {
public:
    Plot(const QString& name, QString title)
        : title_(std::move(title)), frames_(new QValueAxis), values_(new QValueAxis) {
        setObjectName(name);
        setAccessibleName(title_);
        setRenderHint(QPainter::Antialiasing);
        setFrameShape(NoFrame);
        setMinimumSize(130, 90);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        chart()->layout()->setContentsMargins(0, 0, 0, 0);
        chart()->setMargins({});
        chart()->setBackgroundRoundness(0);
        chart()->legend()->hide();
        chart()->addAxis(frames_, Qt::AlignBottom);
        chart()->addAxis(values_, Qt::AlignLeft);
        for (QValueAxis* axis : {frames_, values_}) {
            QFont small = font();
            small.setPointSizeF(small.pointSizeF() * 0.85);
            axis->setLabelsFont(small);
            axis->setLabelFormat("%g");
            axis->setTruncateLabels(false);
            axis->setLineVisible(false);
        }
        recolour();
    }

    /// Is told the frame that was clicked or dragged to.
    std::function<void(int)> picked;

    void setCurves(QList<Curve> curves) {
        curves_ = std::move(curves);
        chart()->removeAllSeries();
        double low = 0;
        double high = curves_.isEmpty() ? 1 : 0.001;
        for (const Curve& curve : curves_) {
            auto* series = new QLineSeries;
            series->replace(curve.points);
            series->setPen(QPen(curve.colour, curve.width));
            chart()->addSeries(series);
            series->attachAxis(frames_);
            series->attachAxis(values_);
            for (const QPointF point : curve.points) {
                low = std::min(low, point.y());
                high = std::max(high, point.y());
            }
        }
        setRange(*frames_, 0, curves_.isEmpty() ? 100 : curves_.front().points.back().x(), 5);
        setRange(*values_, low, high * 1.08, 4);
    }

    void setPlayhead(std::optional<int> frame) {
        playhead_ = frame;
        viewport()->update();
    }

    /// `level` is drawn across the plot.
    void setMark(std::optional<int> frame, std::optional<double> level) {
        mark_ = frame;
        level_ = level;
        viewport()->update();
    }

protected:
    void resizeEvent(QResizeEvent* event) override {
        QChartView::resizeEvent(event);
        // Left to itself, the chart gives half of a small plot to margins.
        chart()->setPlotArea(QRectF(rect()).adjusted(42, 20, -10, -22));
        // That moves the curves alone; the axes follow at the next layout.
        chart()->layout()->invalidate();
        chart()->layout()->activate();
    }

    void changeEvent(QEvent* event) override {
        if (event->type() == QEvent::PaletteChange)
            recolour();
        QChartView::changeEvent(event);
    }

    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }

    void mouseMoveEvent(QMouseEvent* event) override {
        const QRectF area = chart()->plotArea();
        if (event->buttons().testFlag(Qt::LeftButton) && picked)
            picked(qRound((event->position().x() - area.left()) / area.width() * frames_->max()));
    }

    void drawForeground(QPainter* painter, const QRectF&) override {
        const QRectF area = chart()->plotArea();
        const auto rule = [&](int frame) {
            const double x = area.left() + area.width() * frame / frames_->max();
            painter->drawLine(QLineF(x, area.top(), x, area.bottom()));
        };
        painter->setPen(QPen(QColor(alarmColour), 1, Qt::DashLine));
        if (mark_)
            rule(*mark_);
        if (level_ && *level_ < values_->max()) {
            const double y = area.bottom() - area.height() * *level_ / values_->max();
            painter->drawLine(QLineF(area.left(), y, area.right(), y));
        }
        painter->setPen(palette().text().color());
        if (playhead_)
            rule(*playhead_);

        QRectF heading(6, 1, area.right() - 6, area.top() - 2);
        painter->setFont(font());
        painter->drawText(heading, Qt::AlignVCenter, title_);
        for (const Curve& curve : curves_) {
            const QString text =
                playhead_ ? QString::number(curve.points.value(*playhead_).y(), 'f', 2) : curve.name;
            painter->setPen(palette().base().color().lightness() > 128 ? curve.colour.darker(140)
                                                                       : curve.colour);
            painter->drawText(heading, Qt::AlignVCenter | Qt::AlignRight, text);
            heading.setRight(heading.right() - fontMetrics().horizontalAdvance(text) - 8);
        }
    }

private:
    static void setRange(QValueAxis& axis, double low, double high, int steps) {
        // Qt lays out every tick, so the old interval must not meet the new range.
        axis.setTickType(QValueAxis::TicksFixed);
        axis.setRange(low, high);
        axis.setTickInterval(roundStep(high - low, steps));
        axis.setTickType(QValueAxis::TicksDynamic);
    }

    void recolour() {
        chart()->setBackgroundBrush(palette().base());
        for (QValueAxis* axis : {frames_, values_}) {
            axis->setLabelsColor(palette().placeholderText().color());
            axis->setGridLineColor(QColor(128, 134, 150, 60));
        }
    }

    QString title_;
    QValueAxis* frames_;
    QValueAxis* values_;
    QList<Curve> curves_;
    std::optional<int> playhead_;
    std::optional<int> mark_;
    std::optional<double> level_;
};

using Plots = std::array<Plot*, 3>;

/// `parent` owns them.
Plots makePlots(QWidget& parent) {
    const Plots plots{new Plot("distancePlot", "Distance, px"), new Plot("speedPlot", "Speed, m/s"),
                      new Plot("energyPlot", "Energy, J/kg")};
    for (Plot* plot : plots)
        plot->setParent(&parent);
    return plots;
}

void fillPlots(const Plots& plots, const Round& round, double threshold) {
    const auto sample = [&](const auto& value) {
        QList<QPointF> points;
        for (int count = 0; count <= round.length(); ++count)
            points.append({double(count), value(count)});
        return points;
    };
    const auto both = [&](const auto& value) -> QList<Curve> {
        return {{"Box2D", box2dColour, 3, sample([&](int count) { return value(round.box2d.after(count)); })},
                {"C64", c64Colour, 1.5, sample([&](int count) { return value(round.c64.after(count)); })}};
    };
    if (round.empty()) {
        for (Plot* plot : plots) {
            plot->setCurves({});
            plot->setMark({}, {});
        }
        return;
    }
    plots[0]->setCurves({{"C64 to Box2D", QColor(0x4c9be8), 1.5,
                          sample([&](int count) { return distanceAfter(round.c64, round.box2d, count); })}});
    plots[1]->setCurves(both([](const Motion& ball) { return vectors::norm(ball.velocity) / speedScale; }));
    plots[2]->setCurves(both([&](const Motion& ball) { return energyOf(ball, round.bake->hole.constants); }));
    for (Plot* plot : plots)
        plot->setMark(firstFramePast(round.c64, round.box2d, threshold),
                      plot == plots[0] ? std::optional(threshold) : std::nullopt);
}

/// The plots one above another, large, whatever the size of the panel.
QImage drawPlots(const Round& round, double threshold, const QString& caption) {
    constexpr QSize each(960, 240);
    constexpr int captionHeight = 28;
    QWidget sheet;
    sheet.setAttribute(Qt::WA_DontShowOnScreen);
    sheet.setBackgroundRole(QPalette::Base);
    sheet.setAutoFillBackground(true);
    sheet.resize(each.width(), captionHeight + 3 * each.height());
    plainLabel(caption, &sheet)->setGeometry(6, 0, each.width(), captionHeight);
    const Plots plots = makePlots(sheet);
    int top = captionHeight;
    for (Plot* plot : plots)
        plot->setGeometry({{0, std::exchange(top, top + each.height())}, each});
    fillPlots(plots, round, threshold);
    sheet.show();
    return sheet.grab().toImage();
}

class PlotsPanel : public LazyPanel {
public:
    PlotsPanel(EditorContext& context, PlaySession& session)
        : LazyPanel(context), session_(session), plots_(makePlots(*this)),
          threshold_(new NumberField({0, 1000}, 3, " px")), verdict_(wrappedLabel("parting")) {
        threshold_->setObjectName("threshold");
        threshold_->setToolTip("The first frame with the balls further apart than this is marked.");
        threshold_->setValue(1);
        threshold_->setSingleStep(0.5);
        verdict_->setAlignment(Qt::AlignTop);

        auto* side = new QWidget;
        side->setFixedWidth(fontMetrics().horizontalAdvance("First passed at frame 0000"));
        context.addSeparator(Menu::Play);
        QPushButton* csv =
            makeButton("CSV…", session.addStrokeAction({"Save Trace as &CSV…", "", "",
                                                        "Saves both balls at each frame of the last stroke."},
                                                       [this] { saveTrace(); }));
        QPushButton* png = makeButton("PNG…", session.addStrokeAction({"Save Plots as P&NG…", "", "",
                                                                       "Saves the plots of the last stroke."},
                                                                      [this] { savePlots(); }));
        for (QPushButton* button : {csv, png})
            button->setMinimumWidth(40);
        layOut(*side, {},
               columnOf({plainLabel("Threshold"), threshold_, {verdict_, 1}, rowOf({csv, png})}, 3));
        layOut(*this, {4, 4, 4, 4}, rowOf({{plots_[0], 1}, {plots_[1], 1}, {plots_[2], 1}, side}, 4));
        for (Plot* plot : plots_)
            plot->picked = [&session](int frame) { session.seek(frame); };

        connect(threshold_, &QDoubleSpinBox::valueChanged, this, &LazyPanel::invalidate);
        connect(&session, &PlaySession::roundChanged, this, &LazyPanel::invalidate);
        connect(&session, &PlaySession::moved, this, &PlotsPanel::showPlayhead);
    }

private:
    QString fileStem() const {
        const Shot shot = session_.round().strokes.back().shot;
        return QString("hole-%1-shot-%2-%3").arg(document_.holeNumber()).arg(shot.angle).arg(shot.power);
    }

    void saveTrace() {
        const Round& round = session_.round();
        offerToSave(context_, fileStem() + ".csv", "CSV files (*.csv)",
                    QByteArray::fromStdString(
                        traceCsv(round.strokes.back(), round.box2d, round.bake->hole.constants)));
    }

    void savePlots() {
        const Round& round = session_.round();
        const QString caption =
            QString("Hole %1, shot %2 from %3, by frame. Threshold %4: %5")
                .arg(document_.holeNumber())
                .arg(shotText(round.strokes.back().shot), pointText(round.c64.launched.at, 1),
                     threshold_->text(), describeParting().toLower());
        offerToSave(context_, fileStem() + ".png", drawPlots(round, threshold_->value(), caption));
    }

    QString describeParting() const {
        const Round& round = session_.round();
        if (round.empty())
            return "No stroke yet.";
        const std::optional<int> frame = firstFramePast(round.c64, round.box2d, threshold_->value());
        return frame ? QString("First passed at frame %1.").arg(*frame) : "Never passed.";
    }

    void refresh() override {
        fillPlots(plots_, session_.round(), threshold_->value());
        verdict_->setText(describeParting());
        showPlayhead();
    }

    void watchedChanged() override { showPlayhead(); }

    void showPlayhead() {
        if (watched())
            for (Plot* plot : plots_)
                plot->setPlayhead(session_.playhead().frame);
    }

    PlaySession& session_;
    Plots plots_;
    NumberField* threshold_;
    QLabel* verdict_;
};

}  // namespace

void installPlots(EditorContext& context, PlaySession& session) {
    (new PlotsPanel(context, session))->dock(DockArea::Bottom, "Plots");
}

}  // namespace sixiron
