#pragma once

#include <QWidget>

class QSlider;

namespace sixiron {

class PlaySession;

/// A strip that lies on the timeline, with an icon where the last stroke went through a portal, set a switch,
/// broke a shape or took a coin. A click goes there.
class EventMarks : public QWidget {
public:
    struct Mark {
        int frame = 0;  ///< As the timeline counts: the first at which it has happened.
        bool c64 = true;
        QString icon{};
        QString text{};
    };

    /// `timeline` is as wide as the strip.
    EventMarks(PlaySession& session, const QSlider& timeline);

    /// The C64's, and then Box2D's.
    std::vector<Mark> marks() const;
    /// Where the timeline's handle is at a frame.
    int xOf(int frame) const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    /// The nearest first.
    std::vector<Mark> marksNear(int x) const;

    PlaySession& session_;
    const QSlider& timeline_;
};

}  // namespace sixiron
