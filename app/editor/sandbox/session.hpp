#pragma once

#include "app/editor/context.hpp"
#include "app/editor/sandbox/pacer.hpp"
#include "app/editor/sandbox/round.hpp"

#include <QObject>

#include <deque>

class QTimer;

namespace sixiron {

/// Play on the current hole: the strokes so far, the aim for the next, and the moment that is shown. After an
/// edit the same strokes are played again on the changed hole.
class PlaySession : public QObject {
    Q_OBJECT

public:
    explicit PlaySession(EditorContext& context);

    const Round& round() const { return round_; }
    /// Why no stroke can be played; empty if one can.
    QString hindrance() const;

    /// Where the round starts, if not on the tee.
    std::optional<Point> dropped() const { return dropped_; }
    /// Starts a new round there, or on the tee. False, with nothing changed, if there is no room for the
    /// ball.
    bool startAt(std::optional<Point> from);

    Shot aim() const { return aim_; }
    /// Brings the shot into range: angle and clock wrap round, and the power stops at its ends.
    void setAim(Shot shot);

    /// Plays the aim as the next stroke.
    void shoot();
    /// Plays this shot in place of the last stroke.
    void retry(Shot shot);
    /// Starts a new round, and plays these strokes one after another.
    void watch(std::optional<Point> from, std::vector<Shot> shots);
    /// Forgets the last stroke, and keeps it as the aim.
    void takeBack();

    bool spin() const { return spin_; }
    void setSpin(bool spin);

    Playhead playhead() const { return head_; }
    bool finished() const { return head_.frame >= round_.length(); }
    bool playing() const { return playing_; }
    /// From the start, if the stroke is over.
    void play();
    void pause();
    void replay();
    // These three pause.
    void seek(int frame);
    void stepFrame(int direction);
    void stepSubstep(int direction);
    /// A frame is shown for this many 50ths of a second.
    void setSlowdown(int factor) { slowdown_ = factor; }
    /// Between strokes the movers go on, as they do on the C64, or stand at the aim's clock.
    void setMoversRun(bool run);

    /// Adds to the Play menu an action that is enabled while there is a stroke.
    QAction* addStrokeAction(const ActionInfo& info, std::function<void()> run);

    /// Lets time pass. The session's own timer calls it.
    void advance(std::chrono::nanoseconds elapsed);

Q_SIGNALS:
    void roundChanged();
    /// dropped() changed.
    void startChanged();
    void aimChanged();
    /// playhead() or playing() changed.
    void moved();

private:
    bool hasMovers() const { return round_.bake->hole.clocks() > 1; }
    void strike(Shot shot);
    void playNow();
    void playInBackground();
    void adopt(Round round);
    void show(Playhead head, bool playing);
    void step();
    void updateTimer();

    EditorContext& context_;
    Document& document_;
    Job* replayer_;
    QTimer* timer_;

    std::optional<Point> dropped_;
    /// All that were played, even if an edit has since put the ball in the cup sooner.
    std::vector<Shot> shots_;
    std::deque<Shot> waiting_;
    bool spin_ = false;
    Shot aim_{32, 32};
    Round round_;

    Playhead head_;
    bool playing_ = false;
    bool moversRun_ = false;
    int slowdown_ = 1;
    int ticks_ = 0;  ///< Spent on this frame, or waiting for the next stroke.
    Pacer pacer_;
    std::chrono::steady_clock::time_point woke_;
};

}  // namespace sixiron
