// What is said about options and training.
#pragma once
#include "core/notes/note.h"

namespace sx::say {

// Errors
inline constexpr Code kUnknownOption{QT_TRANSLATE_NOOP("sx::Tr", "There is no option --%1.")};
inline constexpr Code kNotForModel{QT_TRANSLATE_NOOP("sx::Tr", "--%1 does not apply to the model %2.")};
inline constexpr Code kBadChoice{QT_TRANSLATE_NOOP("sx::Tr", "--%1 is “%2”, but must be one of: %3.")};
inline constexpr Code kBadNumber{
    QT_TRANSLATE_NOOP("sx::Tr", "--%1 is “%2”, but must be a number from %3 to %4.")};
inline constexpr Code kBadWholeNumber{
    QT_TRANSLATE_NOOP("sx::Tr", "--%1 is “%2”, but must be a whole number from %3 to %4.")};
inline constexpr Code kBadCharacter{
    QT_TRANSLATE_NOOP("sx::Tr", "--%1 is “%2”, but must be one character, “tab” or “space”.")};
inline constexpr Code kBadRange{QT_TRANSLATE_NOOP(
    "sx::Tr",
    "--over is “%1”, but must name a numeric parameter and its values, as in k=1..50 or lambda=0.1,1,10.")};
inline constexpr Code kWrongTask{QT_TRANSLATE_NOOP("sx::Tr", "The model %1 cannot %2.")};
inline constexpr Code kNoTrainingRows{QT_TRANSLATE_NOOP("sx::Tr", "There are no rows to train on.")};
inline constexpr Code kOneClass{QT_TRANSLATE_NOOP(
    "sx::Tr", "The training rows of “%1” hold only one class, “%2”. A classifier needs two.")};
inline constexpr Code kKAboveRows{
    QT_TRANSLATE_NOOP("sx::Tr", "k is %1, but there are only %2 training rows.")};
inline constexpr Code kNewtonWithL1{
    QT_TRANSLATE_NOOP("sx::Tr",
                      "Newton's method and L-BFGS need a smooth objective, which the L1 penalty is not. "
                      "Choose another optimizer.")};
inline constexpr Code kNewtonTooLarge{QT_TRANSLATE_NOOP(
    "sx::Tr", "Newton's method is limited to %1 weights, and this model has %2. Choose another optimizer.")};
inline constexpr Code kCovarianceTooLarge{QT_TRANSLATE_NOOP(
    "sx::Tr", "A full covariance is limited to %1 features, and there are %2. Choose the naive one.")};
inline constexpr Code kKernelOverflows{QT_TRANSLATE_NOOP(
    "sx::Tr", "The kernel's values are too large to compute with. Scale the features, or lower gamma.")};
inline constexpr Code kTooFewForFolds{
    QT_TRANSLATE_NOOP("sx::Tr", "%1 folds need at least as many training rows; there are %2.")};
inline constexpr Code kOutOfMemory{QT_TRANSLATE_NOOP("sx::Tr", "The machine ran out of memory.")};

// Notes
inline constexpr Code kStalled{QT_TRANSLATE_NOOP(
    "sx::Tr",
    "Training stalled at epoch %1 with a loss above that of a constant answer: its steps overshoot. "
    "Try a lower learning rate, such as %2.")};
inline constexpr Code kDiverged{
    QT_TRANSLATE_NOOP("sx::Tr",
                      "Training diverged after epoch %1, so it stopped at its last finite state. Try a lower "
                      "learning rate, such as %2.")};
inline constexpr Code kSeparable{
    QT_TRANSLATE_NOOP("sx::Tr",
                      "Every training row is right and λ is 0, so the likelihood has no maximum: the weights "
                      "grow for as long as training goes on.")};
inline constexpr Code kNotUnique{
    QT_TRANSLATE_NOOP("sx::Tr",
                      "The slopes are not unique: only %1 of the %2 terms are independent. This is the fit "
                      "with the smallest weights.")};
inline constexpr Code kTooFewGroups{QT_TRANSLATE_NOOP(
    "sx::Tr", "%1 folds need at least as many groups among the training rows; there are %2.")};
inline constexpr Code kWrongMetric{
    QT_TRANSLATE_NOOP("sx::Tr", "The measure %1 does not suit the target “%2”.")};
inline constexpr Code kThresholdNeedsTwo{
    QT_TRANSLATE_NOOP("sx::Tr", "A threshold needs a target with two classes, which “%1” is not.")};
inline constexpr Code kClustersAboveRows{
    QT_TRANSLATE_NOOP("sx::Tr", "%1 clusters need at least as many rows, and there are %2 (--clusters).")};
inline constexpr Code kWrongCentres{QT_TRANSLATE_NOOP(
    "sx::Tr",
    "The placed centres need %1 numbers, one for each feature of each cluster, and have %2 (--centres).")};
inline constexpr Code kTooManyToMerge{
    QT_TRANSLATE_NOOP("sx::Tr",
                      "Merging compares every row with every other, so it takes at most %1 rows like these, "
                      "and there are %2. k-means takes any number (--model kmeans).")};
inline constexpr Code kTooManyForDensity{
    QT_TRANSLATE_NOOP("sx::Tr",
                      "With %1 features DBSCAN compares every row with every other, so it takes at most %2 "
                      "rows, and there are %3. k-means takes any number (--model kmeans).")};
inline constexpr Code kRadiusTooWide{
    QT_TRANSLATE_NOOP("sx::Tr",
                      "At a radius of %1 each row has about %2 neighbours, which would take too long to "
                      "list. Try %3 (--radius).")};
inline constexpr Code kMixtureTooWide{QT_TRANSLATE_NOOP(
    "sx::Tr", "Full covariances take at most %1 features, and there are %2 (--covariance diagonal).")};
inline constexpr Code kComponentsAboveFeatures{
    QT_TRANSLATE_NOOP("sx::Tr", "There cannot be %1 components of %2 features (--components).")};

}  // namespace sx::say
