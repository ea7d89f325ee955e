#pragma once

#include <opencv2/imgproc.hpp>

// The small tools for ink, which is a U8 matrix with 0 where there is none.
namespace disenib {

inline constexpr int faintestInk = 63; // this and anything paler is the paper's grain

using Outline = std::vector<cv::Point>;

// A mask of the ink that is no grain.
cv::Mat strokesOf(const cv::Mat& ink);

std::vector<Outline> outlinesOf(const cv::Mat& mask, int mode = cv::RETR_EXTERNAL);
cv::Mat maskInside(const std::vector<Outline>& outlines, cv::Size size);

// One of OpenCV's morphological operations, with a square of about that side.
cv::Mat morphed(const cv::Mat& mask, int operation, double side);

// The outlines of the pieces of ink, across gaps of a pixel or two.
std::vector<Outline> piecesOf(const cv::Mat& ink);

int tallestPiece(const cv::Mat& ink);

// Twice the area over the perimeter.
double strokeWidth(const cv::Mat& ink);

} // namespace disenib
