#pragma once

#include <QDir>
#include <QImage>

#include <cmath>

// Pictures that behave like faces under many lights.
namespace disenib {

inline constexpr int reliefCount = 8;
inline constexpr auto reliefPattern = R"(^(?<label>who\d)_A(?<azimuth>[+-]\d+)_E(?<elevation>[+-]\d+))";

// A dome with its class's own stripes. The angles of the light are in degrees.
inline QImage litRelief(int label, int azimuth, int elevation) {
    constexpr int side = 24;
    QImage picture(side, side, QImage::Format_Grayscale8);
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column) {
            const double x = 2.0 * column / side - 1;
            const double y = 2.0 * row / side - 1;
            const double stripes = 0.7 + 0.3 * std::sin(7 * (x * std::cos(label) + y * std::sin(label)) + label);
            const double light = 0.55 + x * azimuth / 200 + y * elevation / 200;
            picture.scanLine(row)[column] = static_cast<uchar>(255 * std::clamp(stripes * light, 0.0, 1.0));
        }
    }
    return picture;
}

// 65 lights a class, in one folder, with names such as who3_A+20_E-40.png.
inline void writeReliefs(const QString& folder) {
    QDir().mkpath(folder);
    for (int label = 0; label < reliefCount; ++label) {
        for (int azimuth = -60; azimuth <= 60; azimuth += 10) {
            for (int elevation = -40; elevation <= 40; elevation += 20) {
                litRelief(label, azimuth, elevation)
                    .save(folder + QString::asprintf("/who%d_A%+d_E%+d.png", label, azimuth, elevation));
            }
        }
    }
}

} // namespace disenib
