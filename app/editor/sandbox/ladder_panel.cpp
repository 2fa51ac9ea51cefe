#include "app/editor/document/job.hpp"
#include "app/editor/features.hpp"
#include "app/editor/panels/widgets.hpp"
#include "app/editor/sandbox/session.hpp"
#include "app/editor/sandbox/trails.hpp"
#include "app/editor/theme.hpp"
#include "core/compare/divergence.hpp"
#include "core/compare/vector_math.hpp"

#include <QLabel>
#include <QTreeWidget>

namespace sixiron {

using namespace vectors;

namespace {

constexpr PerModel<QRgb> modelColours{{box2dColour, 0x9d7bff, 0x35b8f0, 0x5fd08a, c64Colour, 0xffb3d4}};
constexpr double partingDistance = 0.5;  ///< px

/// The last stroke in every model from Box2D to the C64, and what each adds.
class LadderPanel : public LazyPanel {
public:
    LadderPanel(EditorContext& context, PlaySession& session)
        : LazyPanel(context), session_(session), job_(new Job(this)),
          table_(makeTable("ladder", {"Model", "Ends", "At", "Parts at", "Adds"})),
          sentence_(wrappedLabel("ladderSentence")) {
        table_->headerItem()->setToolTip(
            3, "The first frame with the ball half a pixel from that of the model before.");
        table_->headerItem()->setToolTip(4, "How far the ball ends from that of the model before. "
                                            "The finer step is measured against Box2D.");
        sentence_->setTextInteractionFlags(Qt::TextSelectableByMouse);
        sentence_->setAlignment(Qt::AlignTop);
        layOut(*this, {4, 4, 4, 4}, rowOf({{table_, 5}, {sentence_, 2}}));

        connect(table_, &QTreeWidget::itemSelectionChanged, &canvas_, qOverload<>(&QWidget::update));
        connect(&session, &PlaySession::roundChanged, this, [this] {
            job_->cancel();
            paths_.reset();
            invalidate();
        });
        addOverlay(Plane::Trails, [this](QPainter& painter) { paintModels(painter); });
    }

private:
    void refresh() override {
        const Round& round = session_.round();
        if (round.empty()) {
            table_->clear();
            sentence_->setText(
                "Hit the ball, and the stroke is played in a ladder of models from Box2D to the "
                "C64, to show where the distance between them comes from.");
            return;
        }
        job_->start(
            [bake = round.bake, lie = round.lastLie(), shot = round.strokes.back().shot,
             spin = session_.spin()](const SearchControl&) { return Ladder(*bake, spin).trace(lie, shot); },
            [this](PerModel<Trajectory> paths) { showPaths(paths_.emplace(std::move(paths))); });
    }

    void showPaths(const PerModel<Trajectory>& paths) {
        const PerModel<double> added = addedDistances(paths);
        table_->clear();
        for (const Model model : allModels) {
            const Trajectory& path = paths[model];
            auto* item =
                new QTreeWidgetItem(table_, {QString::fromStdString(std::string(modelName(model).title)),
                                             outcomeText(path), pointText(path.end())});
            item->setIcon(0, swatch(modelColours[model]));
            if (model == Model::Box2d)
                continue;
            const std::optional<int> parting =
                firstFramePast(path, paths[modelBefore(model)], partingDistance);
            item->setText(3, parting ? QString("frame %1").arg(*parting) : "never");
            item->setText(4, pixelsText(added[model]));
            QFont weight = font();
            weight.setBold(model == largestRung(added));
            item->setFont(0, weight);
            item->setFont(4, weight);
        }
        fitColumns(*table_);
        const double gap = norm(paths[Model::FixedPoint].end() - paths[Model::Box2d].end());
        const std::optional<Split> split =
            findSplit(*session_.round().bake, paths[Model::FixedPoint], paths[Model::Box2d]);
        sentence_->setText(
            QString::fromStdString(explainLadder(added, gap) + (split ? ' ' + explainSplit(*split) : "")));
        canvas_.update();
    }

    void paintModels(QPainter& painter) const {
        if (!paths_)
            return;
        for (const Model model : allModels) {
            const bool selected = table_->topLevelItem(int(model))->isSelected();
            if (!selected && (model == Model::Box2d || model == Model::FixedPoint))
                continue;
            const Trajectory& path = (*paths_)[model];
            if (selected)
                paintPath(painter, path, modelColours[model], 2.5);
            paintBall(painter, path.after(session_.playhead().frame).at, modelColours[model]);
        }
    }

    PlaySession& session_;
    Job* job_;
    QTreeWidget* table_;
    QLabel* sentence_;
    std::optional<PerModel<Trajectory>> paths_;
};

}  // namespace

void installLadder(EditorContext& context, PlaySession& session) {
    (new LadderPanel(context, session))->dock(DockArea::Bottom, "Ladder");
}

}  // namespace sixiron
