#pragma once

#include "core/course/project.hpp"

#include <QString>

class QKeyEvent;
class QPainter;

namespace sixiron {

/// The pointer over the canvas.
struct Pointer {
    Point at{};  ///< In the hole, px; not snapped.
    Qt::KeyboardModifiers modifiers{};
    bool down = false;  ///< The left button is held.
    double reach = 1;   ///< How near a handle must be to be hit, in the hole's px at this zoom.
};

struct ToolInfo {
    QString name{};
    QString icon{};      ///< The name of a file in resources/icons, without ".svg".
    QString shortcut{};  ///< One key.
    QString hint{};      ///< For the status bar.
    Qt::CursorShape cursor = Qt::CrossCursor;
};

/// One way of working on the canvas. Only the left button reaches a tool.
class Tool {
public:
    explicit Tool(ToolInfo info) : info_(std::move(info)) {}
    virtual ~Tool() = default;

    const ToolInfo& info() const { return info_; }
    /// Asked while another tool is chosen and idle: true borrows this press, its drag and its release.
    virtual bool claims(const Pointer&) const { return false; }

    virtual void press(const Pointer&) {}
    /// With the button held or not.
    virtual void move(const Pointer&) {}
    virtual void release(const Pointer&) {}
    /// Comes in place of the second press.
    virtual void doubleClick(const Pointer& pointer) { press(pointer); }
    /// Returns whether the key was used.
    virtual bool key(const QKeyEvent&) { return false; }

    /// In the middle of something that abort() would drop.
    virtual bool busy() const { return false; }
    /// On Esc, Undo, or a change of tool or hole. No release follows. Must be safe at any time.
    virtual void abort() {}

    /// Draws above every overlay, in the hole's px, while the tool is chosen or has borrowed a press.
    virtual void paint(QPainter&) const {}

private:
    ToolInfo info_;
};

}  // namespace sixiron
