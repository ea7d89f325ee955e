#pragma once

#include "model/core/Array.h"

#include <array>

// Small linear algebra on codes.
namespace disenib {

using Vector = std::vector<float>;

// Rows of F32 [N, size], and back.
Vector rowOf(const Array& rows, int index);
Array stacked(const std::vector<Vector>& rows);

float dot(std::span<const float> a, std::span<const float> b);
float squaredDistance(std::span<const float> a, std::span<const float> b);
Vector plus(Vector a, float scale, std::span<const float> b); // a + scale b
Vector scaledBy(float scale, const Vector& a);
Vector between(const Vector& a, const Vector& b, float share); // a at 0, and b at 1
Vector unitVector(int size, int index);
int placeOfLargest(std::span<const float> values);

// Each row's coordinate along `direction`.
Vector along(const Array& rows, const Vector& direction);

// The mean row of each class. A class with no row gets zeros.
std::vector<Vector> classCentres(const Array& rows, std::span<const int> labels, int classCount);

// Unit vectors, strongest first.
std::vector<Vector> principalDirections(const Array& rows);
// Each row's place on the two directions of most variance. It suits wide and long arrays, of F32 or U8.
std::array<Vector, 2> principalPlaces(const Array& rows);

// Two unit vectors, in whose plane the classes of rows with `noise` added overlap least. Where all classes overlap
// it is Fisher's plane. Unlike his, it does not merge two classes to move the rest further apart. It stays near
// `previous`, if one is given, unless another plane is much better.
std::vector<Vector> separatingPlane(const Array& rows, std::span<const int> labels, int classCount, double noise,
                                    const std::vector<Vector>& previous = {});

// Pearson's r once each class's own means are taken out. 0 if either side does not vary.
double correlationWithinClasses(const Vector& a, const Vector& b, std::span<const int> labels, int classCount);

} // namespace disenib
