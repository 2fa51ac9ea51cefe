#pragma once

#include "app/editor/canvas/tool.hpp"
#include "app/editor/document/document.hpp"
#include "app/editor/document/selection.hpp"

namespace sixiron {

/// What the next shape is drawn with.
struct DrawingOptions {
    std::string material = "grass";
    bool smooth = false;
    bool decor = false;
    int size = 12;  ///< The brush's diameter, and twice a strip's depth, px.
    bool snap = false;
    int grid = 8;  ///< px
};

/// What the drawing tools and the panels share beside the document: the selection and the options.
class Workbench : public QObject {
    Q_OBJECT

public:
    /// Belongs to the document.
    explicit Workbench(Document& document);

    Document& document() const { return document_; }
    const Hole& hole() const { return document_.hole(); }

    /// Only ever holds parts that the current hole has.
    const Selection& selection() const { return selection_; }
    void select(Selection selection);

    DrawingOptions options;

    /// To the grid if snapping is on, which Ctrl inverts; else to a pixel, or a quarter when zoomed far in.
    /// The picture's four edges always pull, since ground that reaches them carries on past them.
    Point snap(Point point, const Pointer& pointer) const;

    /// The same for a new shape's point, which ground just below also pulls, so that no crack is left.
    Point snapToGround(Point point, const Pointer& pointer) const;

    /// A shape with these points, made as the options say.
    Shape shape(std::vector<Point> points) const;

    /// Edits the hole's ground, and keeps the tee and the cup above it.
    void reshape(const QString& name, const std::function<void(Hole&)>& change, Step step = Step::Own);

    /// Says so if the hole has all that it may have.
    bool hasRoomFor(const PartKind& kind);

    /// Adds the one element of `draft` if there is room, and selects it.
    void add(const QString& name, const Hole& draft);

Q_SIGNALS:
    void selectionChanged();
    /// A tool has something to say in the status bar.
    void remarked(const QString& text);

private:
    Document& document_;
    Selection selection_;
};

}  // namespace sixiron
