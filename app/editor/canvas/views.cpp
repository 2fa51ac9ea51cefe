#include "app/editor/canvas/c64_view.hpp"
#include "app/editor/context.hpp"
#include "app/editor/document/gallery.hpp"
#include "app/editor/document/workbench.hpp"
#include "app/editor/features.hpp"
#include "app/editor/theme.hpp"
#include "c64export/art/scenery.hpp"
#include "core/terrain/bake.hpp"

#include <QAction>
#include <QLabel>
#include <QPainter>
#include <QtMath>

#include <cmath>
#include <numbers>

namespace sixiron {
namespace {

/// The picture's pixels that are in view.
QRect visiblePixels(const Canvas& canvas, int width) {
    return canvas.visibleArea().toAlignedRect() & QRect(0, 0, width, screenHeight);
}

/// What the ball meets in one state of the hole.
struct Solids {
    const BakedHole& hole;
    HoleState state;

    Surface at(int x, int y) const {
        for (const Gate& gate : hole.gates)
            if (const Surface surface = gate.at({x, y}); surface.solid() && gate.isThere(state))
                return surface;
        return hole.grid.at(x, y);
    }
};

/// Solid, with a free pixel among its eight neighbours: the ball can meet it.
bool isSurface(const Solids& grid, int x, int y) {
    if (!grid.at(x, y).solid())
        return false;
    for (int i = 0; i < 9; ++i)
        if (!grid.at(x + i % 3 - 1, y + i / 3 - 1).solid())
            return true;
    return false;
}

QString describePixel(const Hole& hole, const Bake& bake, HoleState state, Point point) {
    const auto x = static_cast<int>(std::floor(point.x));
    const auto y = static_cast<int>(std::floor(point.y));
    QString text = QString("%1, %2").arg(x).arg(y);
    if (!QRect(0, 0, bake.hole.width, screenHeight).contains(x, y))
        return text;
    const auto nameOf = [&](int material) {
        return QString::fromStdString(bake.hole.materials[static_cast<std::size_t>(material)].name);
    };
    const std::uint8_t paint = paintIn(bake, state).at(x, y);
    QString material = paint == Paint::air ? "air" : nameOf(paint & ~Paint::decorBit);
    if (paint != Paint::air && (paint & Paint::decorBit) != 0)
        material = QString::fromStdString(SceneryMap(hole, bake.paint.width).materialAt(x, y)) + " (scenery)";

    // The ball's centre meets the ground a radius away from the drawn edge, so look that far around.
    const Solids grid{bake.hole, state};
    std::optional<Surface> nearest;
    int gap = 4 * 4 + 1;
    for (int dy = -4; dy <= 4; ++dy)
        for (int dx = -4; dx <= 4; ++dx)
            if (dx * dx + dy * dy < gap && isSurface(grid, x + dx, y + dy) &&
                grid.at(x + dx, y + dy).material() != outMaterial) {
                gap = dx * dx + dy * dy;
                nearest = grid.at(x + dx, y + dy);
            }
    if (!nearest)
        return text + " · " + material;
    return text + " · " + nameOf(nearest->material()) +
           QString(" · normal %1°").arg(nearest->normal() * 360.0 / normalCount, 0, 'f', 1);
}

void paintGrid(QPainter& painter, const QRect& area, int step, const QColor& colour) {
    if (step * painter.transform().m11() < 4)
        return;
    QList<QLine> lines;
    for (int x = (area.left() + step - 1) / step * step; x <= area.right() + 1; x += step)
        lines.append({x, area.top(), x, area.bottom() + 1});
    for (int y = (area.top() + step - 1) / step * step; y <= area.bottom() + 1; y += step)
        lines.append({area.left(), y, area.right() + 1, y});
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(QPen(colour, 0));
    painter.drawLines(lines);
}

void paintMask(QPainter& painter, const QRect& area, const Solids& grid) {
    QImage mask(area.size(), QImage::Format_ARGB32);
    for (int y = 0; y < area.height(); ++y) {
        auto* row = reinterpret_cast<QRgb*>(mask.scanLine(y));
        for (int x = 0; x < area.width(); ++x)
            row[x] = qRgba(255, 40, 150,
                           isSurface(grid, area.left() + x, area.top() + y)   ? 230
                           : grid.at(area.left() + x, area.top() + y).solid() ? 70
                                                                              : 0);
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.drawImage(area.topLeft(), mask);
}

void paintNormals(QPainter& painter, const QRect& area, const Solids& grid) {
    const double zoom = painter.transform().m11();
    // Zoomed out, one normal stands for each block of pixels.
    const int block = std::max(1, static_cast<int>(std::round(9 / zoom)));
    std::set<Pixel> blocks;
    QList<QLineF> lines;
    for (int y = area.top(); y <= area.bottom(); ++y)
        for (int x = area.left(); x <= area.right(); ++x) {
            const Surface surface = grid.at(x, y);
            if (!surface.solid() || !isSurface(grid, x, y) || !blocks.insert({x / block, y / block}).second)
                continue;
            const double angle = 2 * std::numbers::pi * surface.normal() / normalCount;
            const QPointF centre(x + 0.5, y + 0.5);
            lines.append({centre, centre + QPointF(std::cos(angle), -std::sin(angle)) * 14 / zoom});
        }
    for (const QPen& pen : {screenPen(QColor(0, 0, 0, 170), 3), screenPen(QColor(255, 244, 120))}) {
        painter.setPen(pen);
        painter.drawLines(lines);
    }
}

class Views : public QObject {
public:
    Views(EditorContext& context, Workbench& workbench)
        : QObject(context.window()), context_(context), workbench_(workbench), document_(context.document()),
          canvas_(context.canvas()), c64_(C64View::of(document_)) {
        connect(&c64_, &C64View::changed, &canvas_, qOverload<>(&QWidget::update));
        canvas_.addOverlay(Plane::Picture, [this](QPainter& painter) { paintPicture(painter); });
        addGuides();
        addZoom();
        context.addSeparator(Menu::View);
        context.addToggle(Menu::View,
                          {"&C64 View", "1", "screen",
                           "Leaves out the guides, and marks the cells that lose colours.", true},
                          false, [this](bool on) {
                              asC64_ = on;
                              c64_.showHidden(on);
                          });
        addReadOut();
    }

private:
    void paintPicture(QPainter& painter) {
        c64_.paint(painter, canvas_.moment());
        if (!asC64_)
            return paintParts(painter, {document_.hole(), *document_.bake(), canvas_.zoom(), canvas_.moment(),
                                        Gallery::of(document_).artwork().get()});
        const HolePicture& picture = c64_.portrait().picture();
        painter.setRenderHint(QPainter::Antialiasing, false);
        paintLosses(painter, picture.losses);
        for (const QPen& pen : {screenPen(Qt::white, 3), screenPen(QColor(255, 0, 80))}) {
            painter.setPen(pen);
            for (const Pixel cell : picture.clashes)
                painter.drawRect(cell.x, cell.y, cellSize, cellSize);
        }
    }

    void addGuide(const ActionInfo& info, bool on, std::function<void(QPainter&, const QRect&)> paint) {
        const QAction* toggle = context_.addToggle(Menu::View, info, on, [](bool) {});
        canvas_.addOverlay(Plane::Guides, [this, toggle, paint = std::move(paint)](QPainter& painter) {
            const QRect area = visiblePixels(canvas_, document_.bake()->hole.width);
            if (toggle->isChecked() && !area.isEmpty())
                paint(painter, area);
        });
    }

    void addGuides() {
        addGuide({"Collision &Mask", "2", "",
                  "Where the ball's centre cannot go: the ground, grown by its radius."},
                 false, [this](QPainter& painter, const QRect& area) {
                     paintMask(painter, area, {document_.bake()->hole, canvas_.moment().state});
                 });
        addGuide({"&Normals", "3", "", "The direction stored for each surface pixel."}, false,
                 [this](QPainter& painter, const QRect& area) {
                     paintNormals(painter, area, {document_.bake()->hole, canvas_.moment().state});
                 });
        addGuide({"8×8 C&ells", "4", "", "The C64 has three colours and the sky in each cell."}, false,
                 [](QPainter& painter, const QRect& area) {
                     paintGrid(painter, area, 8, QColor(255, 220, 90, 90));
                 });
        addGuide({"Screen &Borders", "5", "", "Where each C64 screen ends, and what the status line covers."},
                 true, [this](QPainter& painter, const QRect&) { paintBorders(painter); });
        context_.addSeparator(Menu::View);
        addGuide({"&Grid", "6", "grid", "Shows the grid that points snap to.", true}, false,
                 [this](QPainter& painter, const QRect& area) {
                     paintGrid(painter, area, workbench_.options.grid, QColor(128, 134, 150, 110));
                 });
        context_.addToggle(Menu::View,
                           {"&Snap to Grid", "7", "snap", "Holding Ctrl does the opposite.", true}, false,
                           [this](bool on) { workbench_.options.snap = on; });
    }

    void paintBorders(QPainter& painter) const {
        const int width = document_.hole().width();
        painter.setPen(screenPen(QColor(255, 255, 255, 150), 1, Qt::DashLine));
        for (int x = screenWidth; x < width; x += screenWidth)
            painter.drawLine(x, 0, x, screenHeight);
        painter.fillRect(QRectF(0, 0, width, statusHeight), QColor(0, 0, 0, 34));
    }

    void addZoom() {
        const auto zoomBy = [this](double factor) { canvas_.zoomBy(factor, canvas_.rect().center()); };
        context_.addSeparator(Menu::View);
        context_.addAction(Menu::View, {"Zoom &In", "Ctrl++; Ctrl+="}, [=] { zoomBy(std::numbers::sqrt2); });
        context_.addAction(Menu::View, {"Zoom &Out", "Ctrl+-"}, [=] { zoomBy(1 / std::numbers::sqrt2); });
        context_.addAction(Menu::View, {"&Fit Hole", "0; Ctrl+0", "fit", "Shows the whole hole.", true},
                           [this] { canvas_.fit(); });
    }

    void addReadOut() {
        QLabel* label = plainLabel();
        label->setObjectName("readOut");
        QLabel* cell = plainLabel();
        cell->setObjectName("cellColours");
        cell->setContentsMargins(0, 0, 12, 0);
        context_.addStatusWidget(cell);
        context_.addStatusWidget(label);
        connect(&canvas_, &Canvas::hovered, label, [this, label, cell](std::optional<Point> point) {
            label->setText(
                point ? describePixel(document_.hole(), *document_.bake(), canvas_.moment().state, *point)
                      : QString());
            const HolePicture& picture = c64_.portrait().picture();
            cell->setText(
                point ? describeCell(pictureAt(picture, canvas_.moment().state, canvas_.moment().clock),
                                     picture.losses, {qFloor(point->x), qFloor(point->y)})
                      : QString());
        });
    }

    EditorContext& context_;
    Workbench& workbench_;
    Document& document_;
    Canvas& canvas_;
    C64View& c64_;
    bool asC64_ = false;
};

}  // namespace

void installViews(EditorContext& context, Workbench& workbench) {
    new Views(context, workbench);
}

}  // namespace sixiron
