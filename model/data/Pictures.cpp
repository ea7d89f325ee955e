#include "model/data/Pictures.h"

#include <opencv2/imgproc.hpp>

namespace disenib {

QImage toPicture(const Array& pixels, int index, int scale) {
    const auto height = static_cast<int>(pixels.shape()[1]);
    const auto width = static_cast<int>(pixels.shape()[2]);
    const auto channels = static_cast<int>(pixels.shape()[3]);
    QImage picture(width * scale, height * scale, channels == 1 ? QImage::Format_Grayscale8 : QImage::Format_RGB888);
    const cv::Mat source(height, width, CV_8UC(channels), const_cast<uchar*>(pixels.row<uchar>(index).data()));
    cv::Mat target(picture.height(), picture.width(), source.type(), picture.bits(), picture.bytesPerLine());
    cv::resize(source, target, target.size(), 0, 0, cv::INTER_CUBIC);
    return picture;
}

} // namespace disenib
