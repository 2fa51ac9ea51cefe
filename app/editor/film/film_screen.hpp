#pragma once

#include "app/services/films.hpp"
#include "c64export/film/decoder.hpp"

#include <QElapsedTimer>
#include <QImage>
#include <QWidget>

#include <optional>

class QTimer;

namespace sixiron {

/// The C64's screen with a film on it, decoded from the film's own bytes.
class FilmScreen : public QWidget {
    Q_OBJECT

public:
    FilmScreen();

    /// Null leaves the screen black.
    void setReel(std::shared_ptr<const Reel> reel);
    /// Counted from 0.
    void showPicture(int picture);
    /// From the picture that is shown, or from the start if that is the last.
    void play();
    void stop();
    bool playing() const;

    int heightForWidth(int width) const override;
    bool hasHeightForWidth() const override { return true; }

Q_SIGNALS:
    void pictureShown(int picture);
    void playingChanged(bool playing);

private:
    void advance();
    void paintEvent(QPaintEvent* event) override;
    void hideEvent(QHideEvent* event) override;

    std::shared_ptr<const Reel> reel_;
    std::optional<FilmDecoder> decoder_;
    int shown_ = -1;
    int playedFrom_ = 0;
    QImage image_;
    QTimer* timer_;
    QElapsedTimer clock_;
};

}  // namespace sixiron
