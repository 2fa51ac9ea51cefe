#include "app/editor/canvas/canvas.hpp"
#include "app/editor/context.hpp"
#include "app/editor/document/checker.hpp"
#include "app/editor/document/workbench.hpp"
#include "app/editor/features.hpp"
#include "app/editor/panels/widgets.hpp"
#include "app/editor/theme.hpp"

#include <QDockWidget>
#include <QHeaderView>
#include <QPainter>
#include <QRegularExpression>
#include <QTreeWidget>

namespace sixiron {
namespace {

QString sentence(const Problem& problem) {
    const QString text = QString::fromStdString(problem.message);
    return text.left(1).toUpper() + text.mid(1);
}

/// The thing in a hole that a JSON path ends in.
std::optional<Part> partOf(const Problem& problem) {
    static const QRegularExpression pattern(R"(holes\[\d+\]\.(\w+)(?:\[(\d+)\])?)");
    const QRegularExpressionMatch match = pattern.match(QString::fromStdString(problem.path));
    const std::string key = match.captured(1).toStdString();
    for (const PartKind& kind : partKinds())
        if (kind.table ? kind.table->key == key && match.hasCaptured(2) : kind.name == key)
            return Part{&kind, kind.table ? match.captured(2).toULong() : 0};
    return std::nullopt;
}

class ProblemList : public QTreeWidget {
public:
    ProblemList(EditorContext& context, Workbench& workbench, const Checker& checker)
        : context_(context), bench_(workbench), checker_(checker),
          dock_(context.addDock(DockArea::Bottom, "Problems", this)) {
        setObjectName("problems");
        setAccessibleName("Problems");
        setFrameShape(QFrame::NoFrame);
        setColumnCount(2);
        setHeaderHidden(true);
        setRootIsDecorated(false);
        setUniformRowHeights(true);
        header()->resizeSection(0, 190);
        connect(&checker, &Checker::updated, this, &ProblemList::refresh);
        for (const auto chosen : {&QTreeWidget::itemClicked, &QTreeWidget::itemActivated})
            connect(this, chosen, this, [this](QTreeWidgetItem* item) { goTo(indexOfTopLevelItem(item)); });
        connect(&context.document(), &Document::holeChanged, this, [this] { marked_.reset(); });
        context.canvas().addOverlay(Plane::Labels, [this](QPainter& painter) { paintMarks(painter); });
    }

protected:
    void paintEvent(QPaintEvent* event) override {
        QTreeWidget::paintEvent(event);
        if (!problems_.empty())
            return;
        QPainter painter(viewport());
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(viewport()->rect(), Qt::AlignCenter,
                         checker_.holesToCheck() > 1
                             ? QString("Checking %1 holes…").arg(checker_.holesToCheck())
                         : checker_.upToDate() ? "No problems."
                                               : "No problems so far.");
    }

private:
    bool exists(HoleRef ref) const {
        const Project& project = context_.document().project();
        return ref.planet < project.planets.size() && ref.hole < project.planets[ref.planet].holes.size();
    }

    QString placeOf(const Problem& problem) const {
        const Project& project = context_.document().project();
        if (problem.hole && exists(*problem.hole))
            return QString::number(holeNumber(project, *problem.hole)) + "  " +
                   QString::fromStdString(
                       project.planets[problem.hole->planet].holes[problem.hole->hole].name);
        if (const std::optional<std::size_t> planet = planetOf(problem))
            return QString::fromStdString(project.planets[*planet].name);
        return "Project";
    }

    std::optional<std::size_t> planetOf(const Problem& problem) const {
        static const QRegularExpression pattern(R"(^planets\[(\d+)\])");
        const QRegularExpressionMatch match = pattern.match(QString::fromStdString(problem.path));
        if (match.hasMatch() && match.captured(1).toULong() < context_.document().project().planets.size())
            return match.captured(1).toULong();
        return std::nullopt;
    }

    void refresh() {
        problems_ = checker_.problems();
        std::stable_partition(problems_.begin(), problems_.end(),
                              [](const Problem& problem) { return problem.severity == Severity::Error; });
        // Rows are reused, so that the list does not scroll away under the reader.
        setRowCount(*invisibleRootItem(), problems_.size());
        for (int row = 0; const Problem& problem : problems_) {
            QTreeWidgetItem* item = topLevelItem(row++);
            item->setText(0, placeOf(problem));
            if (item->text(1) == sentence(problem))
                continue;
            item->setIcon(0, icon(problem.severity == Severity::Error ? "error" : "warning"));
            item->setText(1, sentence(problem));
            item->setToolTip(1, plainTip(sentence(problem) + "\n" + QString::fromStdString(problem.path)));
        }
        dock_->setWindowTitle(problems_.empty() ? "Problems"
                                                : QString("Problems (%1)").arg(problems_.size()));
        viewport()->update();
        context_.canvas().update();
    }

    void goTo(int row) {
        const Problem problem = problems_.at(static_cast<std::size_t>(row));
        Document& document = context_.document();
        if (problem.hole && exists(*problem.hole))
            document.setCurrent(*problem.hole);
        else if (const auto planet = planetOf(problem); planet && *planet != document.current().planet)
            document.setCurrent({*planet, 0});
        if (const std::optional<Part> part = partOf(problem))
            bench_.select({*part});
        if (problem.at)
            context_.canvas().reveal(*problem.at);
        marked_ = problem.at;
        context_.canvas().update();
    }

    /// A sign at the spot of each problem of this hole, and a ring round the one that was clicked.
    void paintMarks(QPainter& painter) const {
        const QTransform view = painter.transform();
        painter.resetTransform();
        for (const Problem& problem : problems_)
            if (problem.at && problem.hole == context_.document().current())
                icon(problem.severity == Severity::Error ? "error" : "warning")
                    .paint(&painter, {view.map(toQt(*problem.at)).toPoint() - QPoint(22, 22), QSize(18, 18)});
        if (!marked_)
            return;
        painter.setBrush(Qt::NoBrush);
        for (const QPen& pen : {QPen(QColor(0, 0, 0, 140), 5), QPen(QColor(0xffd449), 3)}) {
            painter.setPen(pen);
            painter.drawEllipse(view.map(toQt(*marked_)), 32, 32);
        }
    }

    EditorContext& context_;
    Workbench& bench_;
    const Checker& checker_;
    QDockWidget* dock_;
    std::vector<Problem> problems_;
    std::optional<Point> marked_;
};

}  // namespace

void installProblems(EditorContext& context, Workbench& workbench, const Checker& checker) {
    new ProblemList(context, workbench, checker);
}

}  // namespace sixiron
