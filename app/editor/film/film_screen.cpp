#include "app/editor/film/film_screen.hpp"

#include "app/services/artwork.hpp"
#include "core/course/world.hpp"

#include <QPainter>
#include <QTimer>

namespace sixiron {

FilmScreen::FilmScreen() : timer_(new QTimer(this)) {
    timer_->setTimerType(Qt::PreciseTimer);
    timer_->setInterval(10);
    connect(timer_, &QTimer::timeout, this, &FilmScreen::advance);
}

void FilmScreen::setReel(std::shared_ptr<const Reel> reel) {
    stop();
    reel_ = std::move(reel);
    decoder_.reset();
    image_ = {};
    update();
    showPicture(0);
}

void FilmScreen::showPicture(int picture) {
    if (!reel_ || (decoder_ && picture == shown_))
        return;
    if (!decoder_ || picture < shown_) {
        decoder_.emplace(reel_->bytes);
        shown_ = -1;
    }
    while (shown_ < picture && decoder_->next())
        ++shown_;
    image_ = toQImage(pixelsOf(decoder_->screen()));
    update();
    Q_EMIT pictureShown(shown_);
}

void FilmScreen::play() {
    if (!reel_)
        return;
    if (shown_ == reel_->pictures - 1)
        showPicture(0);
    playedFrom_ = shown_;
    clock_.start();
    timer_->start();
    Q_EMIT playingChanged(true);
}

void FilmScreen::stop() {
    if (!playing())
        return;
    timer_->stop();
    Q_EMIT playingChanged(false);
}

bool FilmScreen::playing() const {
    return timer_->isActive();
}

void FilmScreen::advance() {
    const int due =
        playedFrom_ + static_cast<int>(clock_.elapsed() * filmTickRate / 1000 / decoder_->ticksPerPicture());
    showPicture(std::min(due, reel_->pictures - 1));
    if (due >= reel_->pictures)
        stop();
}

int FilmScreen::heightForWidth(int width) const {
    return width * screenHeight / screenWidth;
}

void FilmScreen::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), Qt::black);
    QRect place({}, image_.size().scaled(size(), Qt::KeepAspectRatio));
    place.moveCenter(rect().center());
    painter.setRenderHint(QPainter::SmoothPixmapTransform, place.width() % screenWidth != 0);
    painter.drawImage(place, image_);
}

void FilmScreen::hideEvent(QHideEvent* /*event*/) {
    stop();
}

}  // namespace sixiron
