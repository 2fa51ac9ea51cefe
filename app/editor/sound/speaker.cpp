#include "app/editor/sound/speaker.hpp"

#include "app/editor/context.hpp"

#include <QTimer>
#include <QWidget>

#include <portaudio.h>

namespace sixiron {
namespace {

void must(PaError result) {
    if (result != paNoError)
        throw std::runtime_error(std::string("The sound device cannot be used: ") + Pa_GetErrorText(result) +
                                 '.');
}

}  // namespace

struct Speaker::Stream {
    /// PortAudio looks for devices as it starts, and closes its streams as it ends.
    struct PortAudio {
        PortAudio() { must(Pa_Initialize()); }
        ~PortAudio() { Pa_Terminate(); }
        PortAudio(const PortAudio&) = delete;
        PortAudio& operator=(const PortAudio&) = delete;
    };

    Stream(const std::vector<std::uint8_t>& psid, double seconds, SidModel model) {
        const PaDeviceIndex device = Pa_GetDefaultOutputDevice();
        if (device == paNoDevice)
            throw std::runtime_error(
                "There is no sound device, so nothing can be heard here. The export has its "
                "sound all the same.");
        const PaDeviceInfo& info = *Pa_GetDeviceInfo(device);
        player = std::make_unique<SidPlayer>(psid, model, static_cast<int>(info.defaultSampleRate));
        samples = static_cast<std::size_t>(seconds * info.defaultSampleRate);
        const PaStreamParameters output{device, 1, paInt16, info.defaultHighOutputLatency, nullptr};
        must(Pa_OpenStream(&handle, nullptr, &output, info.defaultSampleRate, paFramesPerBufferUnspecified,
                           paNoFlag, fill, this));
        must(Pa_StartStream(handle));
    }

    /// Runs on PortAudio's thread.
    static int fill(const void*, void* output, unsigned long count, const PaStreamCallbackTimeInfo*,
                    PaStreamCallbackFlags, void* self) {
        Stream& stream = *static_cast<Stream*>(self);
        stream.player->render({static_cast<short*>(output), count});
        stream.played += count;
        return stream.samples != 0 && stream.played >= stream.samples ? paComplete : paContinue;
    }

    std::unique_ptr<SidPlayer> player;
    std::size_t samples = 0, played = 0;
    PaStream* handle = nullptr;
    PortAudio library;  ///< Last, so that it stops calling fill() first.
};

Speaker::Speaker(QObject* parent) : QObject(parent), watch_(new QTimer(this)) {
    watch_->setInterval(50);
    connect(watch_, &QTimer::timeout, this, [this] {
        if (Pa_IsStreamActive(stream_->handle) != 1)
            stop();
    });
}

Speaker::~Speaker() = default;

Speaker& Speaker::of(EditorContext& context) {
    auto* speaker = context.window()->findChild<Speaker*>({}, Qt::FindDirectChildrenOnly);
    return speaker != nullptr ? *speaker : *new Speaker(context.window());
}

void Speaker::play(const std::vector<std::uint8_t>& psid, double seconds, const QObject* source) {
    stop();
    try {
        stream_ = std::make_unique<Stream>(psid, seconds, model);
    } catch (const std::runtime_error& error) {
        Q_EMIT trouble(error.what());
        return;
    }
    source_ = source;
    watch_->start();
    Q_EMIT sourceChanged();
}

void Speaker::stop() {
    watch_->stop();
    stream_.reset();
    if (std::exchange(source_, nullptr) != nullptr)
        Q_EMIT sourceChanged();
}

}  // namespace sixiron
