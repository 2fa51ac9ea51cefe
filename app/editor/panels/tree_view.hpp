#pragma once

#include "core/course/project.hpp"

#include <QTreeWidget>

#include <memory>
#include <set>

namespace sixiron {

class Checker;
class Document;
class EditorContext;
class Job;
struct Artwork;

/// A row of the project tree: a planet, or one of its holes.
struct TreeRow {
    std::size_t planet = 0;
    std::optional<std::size_t> hole{};

    bool operator==(const TreeRow&) const = default;
};

/// Shows the planets and their holes, goes to the hole that is picked, and renames and reorders them.
class TreeView : public QTreeWidget {
    Q_OBJECT

public:
    TreeView(EditorContext& context, const Checker& checker);

    TreeRow chosen() const;
    void choose(TreeRow row);
    /// Moves a hole to before another, or a planet to before another. `to` may be one past the last.
    void moveRow(TreeRow from, TreeRow to);

Q_SIGNALS:
    void deletePressed();
    void duplicatePressed();

protected:
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    class Delegate;

    void sync();
    void rename(TreeRow row, const QString& name);
    void aimDrop(QPoint position);
    const QImage& thumbnail(HoleRef ref);

    EditorContext& context_;
    Document& document_;
    const Checker& checker_;
    bool syncing_ = false;

    std::map<HoleRef, QImage> thumbnails_;
    std::set<HoleRef> current_;  ///< The thumbnails that show what follows. Others stand in a while.
    std::shared_ptr<const Project> drawn_;
    std::shared_ptr<const Artwork> artwork_;
    Job* painter_;

    std::optional<TreeRow> dragged_;
    QPoint pressedAt_;
    std::optional<TreeRow> dropBefore_;
    int dropLine_ = 0;
};

}  // namespace sixiron
