#include "app/services/footage.hpp"

#include "app/services/files.hpp"

#include <QBuffer>
#include <QCollator>
#include <QDir>
#include <QImageReader>
#include <QProcess>
#include <fmt/format.h>
#include <numeric>

namespace sixiron {
namespace {

namespace fs = std::filesystem;

constexpr int tickMs = 1000 / filmTickRate;
constexpr int pngMs = 40;
constexpr int maxSide = 4096;  ///< px
constexpr std::size_t maxGifBytes = std::size_t{256} << 20;
constexpr std::string_view stage = "reading the film";

/// Takes each picture of a source with the ms for which it shows, and returns whether it wants more.
using Viewer = std::function<bool(const QImage&, int)>;

void refuseLong(const fs::path& path, double seconds) {
    if (seconds > maxFilmSeconds + 0.5)
        throw FileError(path, fmt::format("this film lasts {:.0f} s, and the limit is {}; cut it shorter",
                                          seconds, maxFilmSeconds));
}

void refuseLarge(const fs::path& path, QSize size) {
    if (size.width() > maxSide || size.height() > maxSide)
        throw FileError(path, fmt::format("{}x{} pixels is too large; the limit is {} each way", size.width(),
                                          size.height(), maxSide));
}

/// The ms of each picture. Qt tells them only by decoding, and takes a file that is cut short for a whole
/// one.
std::vector<int> gifDelays(const fs::path& path, std::string_view gif) {
    std::size_t at = 10;
    const auto take = [&]() -> std::size_t {
        if (at >= gif.size())
            throw FileError(path, "this GIF is cut short");
        return static_cast<std::uint8_t>(gif[at++]);
    };
    const auto paletteBytes = [](std::size_t flags) {
        return flags >= 0x80 ? std::size_t{6} << (flags & 7) : 0;
    };
    const std::size_t palette = paletteBytes(take());
    at += 2 + palette;
    std::vector<int> delays;
    int delay = 0;
    while (delays.empty() || at != gif.size()) {
        const std::size_t mark = take();
        if (mark == ';')
            break;
        if (mark == ',') {
            at += 8;
            const std::size_t own = paletteBytes(take());
            at += own + 1;
            delays.push_back(delay < 2 ? 100 : 10 * delay);  // As browsers show it.
            delay = 0;
        } else if (mark != '!') {
            throw FileError(path, "this GIF is damaged");
        } else if (take() == 0xF9 && at + 3 < gif.size()) {
            delay = static_cast<std::uint8_t>(gif[at + 2]) + 256 * static_cast<std::uint8_t>(gif[at + 3]);
        }
        for (std::size_t size = take(); size != 0; size = take())
            at += size;
    }
    return delays;
}

void viewGif(const fs::path& path, const Viewer& view, const SearchControl& control) {
    const std::string bytes = readBytes(path, maxGifBytes);
    const std::vector<int> delays = gifDelays(path, bytes);
    refuseLong(path, std::accumulate(delays.begin(), delays.end(), 0.0) / 1000);
    QByteArray data = QByteArray::fromRawData(bytes.data(), std::ssize(bytes));
    QBuffer buffer(&data);
    QImageReader reader(&buffer, "gif");
    refuseLarge(path, reader.size());
    for (std::size_t i = 0; i < delays.size(); ++i) {
        control.report(stage, double(i) / double(delays.size()));
        const QImage image = reader.read();
        if (image.isNull())
            throw FileError(path, fmt::format("picture {} of this GIF is damaged", i + 1));
        view(image, delays[i]);
    }
}

void viewFolder(const fs::path& path, const Viewer& view, const SearchControl& control) {
    const std::vector<fs::path> files = footageFiles(path);
    if (files.empty())
        throw FileError(path, "this folder has no PNG files");
    refuseLong(path, double(files.size()) * pngMs / 1000);
    QSize size;
    for (std::size_t i = 0; i < files.size(); ++i) {
        control.report(stage, double(i) / double(files.size()));
        QByteArray bytes = QByteArray::fromStdString(readBytes(files[i], maxGifBytes));
        QBuffer buffer(&bytes);
        QImageReader reader(&buffer, "png");
        refuseLarge(files[i], reader.size());
        const QImage image = reader.read();
        if (image.isNull())
            throw FileError(files[i], "this is not a PNG file, or it is damaged");
        if (i > 0 && image.size() != size)
            throw FileError(files[i],
                            fmt::format("this is {}x{} pixels, but the pictures before it are {}x{}",
                                        image.width(), image.height(), size.width(), size.height()));
        size = image.size();
        view(image, pngMs);
    }
}

/// ffmpeg or ffprobe at work on a file. It may open nothing but files, whatever a playlist says.
class VideoTool {
public:
    VideoTool(const QString& program, const fs::path& path, const QStringList& arguments,
              const SearchControl& control)
        : path_(path), control_(control), input_("file:" + pathText(fs::absolute(path))) {
        process_.setStandardInputFile(QProcess::nullDevice());
        process_.start(program,
                       QStringList{"-v", "error", "-protocol_whitelist", "file", "-i", input_} + arguments);
        if (!process_.waitForStarted())
            throw FileError(
                path, fmt::format("a video needs {}, which is not installed; install ffmpeg, or give a GIF "
                                  "or a folder of PNGs",
                                  program.toStdString()));
    }

    ~VideoTool() {
        process_.kill();
        process_.waitForFinished();
    }

    /// Empty at the end.
    QByteArray line() {
        await([&] { return process_.canReadLine(); });
        return process_.readLine().trimmed();
    }

    /// Fewer at the end.
    QByteArray bytes(qint64 count) {
        await([&] { return process_.bytesAvailable() >= count; });
        return process_.read(count);
    }

private:
    void await(const std::function<bool()>& enough) {
        while (!enough() && process_.state() != QProcess::NotRunning) {
            if (control_.stopped())
                throw SearchCancelled();
            process_.waitForReadyRead(100);
        }
        if (!enough() && (process_.exitStatus() != QProcess::NormalExit || process_.exitCode() != 0)) {
            QString cause = QString::fromUtf8(process_.readAllStandardError()).trimmed().section('\n', -1);
            throw FileError(path_, "ffmpeg cannot read this as a video: " +
                                       cause.remove(input_ + ": ").toStdString());
        }
    }

    fs::path path_;
    const SearchControl& control_;
    QString input_;
    QProcess process_;
};

void viewVideo(const fs::path& path, int ms, const Viewer& view, const SearchControl& control) {
    VideoTool probe(
        "ffprobe", path,
        {"-select_streams", "V:0", "-show_entries", "stream=index:format=duration", "-of", "default=nw=1"},
        control);
    bool pictures = false;
    double seconds = 0;  // It stays so if the file does not say.
    for (QByteArray line = probe.line(); !line.isEmpty(); line = probe.line()) {
        pictures = pictures || line.startsWith("index=");
        if (line.startsWith("duration="))
            seconds = line.mid(line.indexOf('=') + 1).toDouble();
    }
    if (!pictures)
        return;
    refuseLong(path, seconds);

    // Square pixels, and no more of them than can matter.
    const QString filters =
        QString("fps=1000/%1:eof_action=pass,scale='min(iw*sar,min(512,320*dar))':'max(1,ow/dar)':flags=area")
            .arg(ms);
    VideoTool ffmpeg(
        "ffmpeg", path,
        {"-map", "0:V:0", "-vf", filters, "-pix_fmt", "rgb24", "-c:v", "ppm", "-f", "image2pipe", "-"},
        control);
    for (int shown = 0; ffmpeg.line() == "P6"; shown += ms) {
        control.report(stage, seconds > 0 ? std::min(1.0, shown / seconds / 1000) : -1);
        if (shown > (maxFilmSeconds + 1) * 1000)
            throw FileError(path,
                            fmt::format("this film lasts more than {} s; cut it shorter", maxFilmSeconds));
        const QList<QByteArray> size = ffmpeg.line().split(' ');
        ffmpeg.line();
        const int width = size.front().toInt();
        const int height = size.back().toInt();
        const QByteArray rgb = ffmpeg.bytes(3LL * width * height);
        if (rgb.size() != 3LL * width * height)
            throw FileError(path, "ffmpeg stopped in the middle of a picture");
        const QImage image(reinterpret_cast<const uchar*>(rgb.data()), width, height, 3LL * width,
                           QImage::Format_RGB888);
        if (!view(image, ms) && seconds > 0)
            return;
    }
}

/// A video is sampled every `ms`.
void viewSource(const fs::path& path, int ms, const Viewer& view, const SearchControl& control) {
    bool any = false;
    const Viewer counted = [&](const QImage& image, int lasts) {
        any = true;
        return view(image, lasts);
    };
    std::error_code ignored;
    QFile file(path);
    if (fs::is_directory(path, ignored))
        viewFolder(path, counted, control);
    else if (!fs::is_regular_file(path, ignored))
        throw FileError(path, "there is no such file or folder");
    else if (!file.open(QIODevice::ReadOnly))
        throw FileError(path, file.errorString().toStdString());
    else if (file.read(4) == "GIF8")
        viewGif(path, counted, control);
    else
        viewVideo(path, ms, counted, control);
    if (!any)
        throw FileError(path, "there are no moving pictures in this file");
}

/// In the middle of the window, on black.
Footage::Still scaled(const QImage& source, const FilmSize& size) {
    // Premultiplied colours are those of the picture over black.
    QImage image = source.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    if (image.width() < size.width)
        image = image.scaled(size.width, size.height);
    image = image.scaled(size.width / 2, size.height, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    const int width = size.window.columns * cellSize / 2;
    const int height = size.window.rows * cellSize;
    std::vector<Rgb> pixels(static_cast<std::size_t>(width * height));
    for (int y = 0; y < image.height(); ++y) {
        const auto* row = reinterpret_cast<const QRgb*>(image.constScanLine(y));
        std::transform(row, row + image.width(),
                       pixels.begin() + ((height - image.height()) / 2 + y) * width +
                           (width - image.width()) / 2,
                       [](QRgb rgb) {
                           return Rgb{uchar(qRed(rgb)), uchar(qGreen(rgb)), uchar(qBlue(rgb))};
                       });
    }
    return std::make_shared<const std::vector<Rgb>>(std::move(pixels));
}

}  // namespace

void inspectFootage(const fs::path& path, const SearchControl& control) {
    viewSource(
        path, pngMs, [](const QImage&, int) { return false; }, control);
}

Footage readFootage(const fs::path& path, int ticksPerPicture, const SearchControl& control) {
    Footage footage{.ticksPerPicture = ticksPerPicture};
    const int period = ticksPerPicture * tickMs;
    FilmSize size;
    long long end = 0;
    const auto sample = [&](const QImage& image, int lasts) {
        if (footage.stills.empty())
            size = filmSize(image.width(), image.height());
        end += lasts;
        if (const auto count = static_cast<std::size_t>((end + period - 1) / period);
            count > footage.stills.size())
            footage.stills.resize(count, scaled(image, size));
        return true;
    };
    viewSource(path, period, sample, control);
    footage.window = size.window;
    return footage;
}

std::vector<fs::path> footageFiles(const fs::path& path) {
    if (std::error_code ignored; !fs::is_directory(path, ignored))
        return {path};
    QStringList names = QDir(path).entryList({"*.png"}, QDir::Files, QDir::Name);
    QCollator collator{QLocale(QLocale::English)};
    collator.setNumericMode(true);
    std::stable_sort(names.begin(), names.end(), collator);
    std::vector<fs::path> files;
    for (const QString& name : names)
        files.push_back(path / toPath(name));
    return files;
}

}  // namespace sixiron
