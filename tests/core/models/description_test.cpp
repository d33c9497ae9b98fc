// What models say of themselves for the plots, on tables small enough to work out by hand.
#include "tests/core/models/fitted.h"

namespace sx {
namespace {

SnapshotPtr by_hand(const QByteArray& table, const QString& options) {
  return trained(from_text(table, "--scale none --test 0 --features a,b --target y " + options));
}

// Only a > 5 together with b > 2 gives q. Splitting on a gains more, so it comes first.
constexpr const char* kCorner = "a,b,y\n4,1,p\n4,3,p\n4,3,p\n4,3,p\n6,1,p\n6,3,q\n6,3,q\n6,3,q\n";

}  // namespace

TEST(Description, ATreeShowsItsQuestionsItsLastCutAndWhoReachesEachNode) {
  const SnapshotPtr end = by_hand(kCorner, "--model tree");
  QStringList texts;
  std::vector<int> reached;
  for (const Graph::Node& node : end->model->graph(16).nodes) {
    const Dataset& data = end->model->data();
    texts << (node.test.isEmpty() ? data.labels[node.label].name
                                  : data.encoding.features[node.feature].name + ' ' + node.test);
    if (end->model->reaches({7, 0}, node.part)) reached.push_back(node.part);
  }
  EXPECT_THAT(texts, testing::ElementsAre("a ≤ 5", "p", "b ≤ 2", "p", "q"));
  EXPECT_THAT(reached, testing::ElementsAre(0, 2, 3));
  const Cut cut = std::get<Cut>(end->step.overlays.at(0));
  EXPECT_EQ(cut.feature, 1);
  EXPECT_NEAR(cut.threshold, 2, 1e-7);
  EXPECT_NEAR(cut.low.at(0), 5, 1e-7);
  EXPECT_EQ(cut.low.at(1), -kInfinity);
  // Rows times Gini impurity falls from 3.75 to 1.5, then to 0.
  EXPECT_THAT(end->model->importances(), near({0.6, 0.4}, 1e-12));
}

TEST(Description, EnsemblesCreditTheFeatureThatMatters) {
  Random random(1);
  const QByteArray table = table_of(300, [&](int) {
    const Vector x{random.normal(), random.normal(), random.normal()};
    return Vector{x[0], x[1], x[2], std::abs(x[1]) > 0.7 ? 1.0 : 0};
  });
  for (const QString model : {"forest", "boosting"})
    EXPECT_GT(fit(from_text(table, "--model " + model)->plan())->importances()[1], 2.0 / 3);
}

TEST(Description, AnSvmsMarginPassesThroughItsSupportVectors) {
  const ModelPtr model =
      by_hand("a,b,y\n-3,1,p\n0,0,p\n4,0,q\n9,-1,q\n", "--model svm --kernel linear --c 100")->model;
  const Overlays overlays = model->overlays();
  EXPECT_THAT(std::get<MarkedRows>(overlays.at(1)).rows, testing::UnorderedElementsAre(1, 2));
  for (const double a : {0, 4})
    EXPECT_NEAR(*ask(*model, {a, 7}).lead(), std::get<Margin>(overlays[0]).lead, 1e-9);
  EXPECT_NEAR(*ask(*model, {2, -5}).lead(), 0, 1e-9);
}

TEST(Description, BayesDrawsEachClassesMeanAndCovariance) {
  const ModelPtr model = by_hand("a,b,y\n0,0,p\n2,4,p\n1,0,p\n1,4,p\n7,7,q\n8,9,q\n9,7,q\n",
                                 "--model bayes --covariance full --smoothing 0")
                             ->model;
  const Ellipse ellipse = std::get<Ellipse>(model->overlays().at(0));
  EXPECT_THAT(ellipse.mean, near({1, 2}, 1e-12));
  EXPECT_THAT(ellipse.covariance, near({0.5, 1, 1, 4}, 1e-12));
}

// The bias is not drawn, so it is what the weighted responses leave over, the same at every point.
TEST(Description, ANetworksEdgesAndNeuronsAddUpToItsScore) {
  const ModelPtr model = fit(from_sample("moons", "--model mlp --neurons 4 --epochs 20")->plan());
  const Graph graph = model->graph(16);
  ASSERT_EQ(length(graph.nodes), 2 + 4 + 4 + 1);
  ASSERT_EQ(length(graph.edges), 2 * 4 + 4 * 4 + 4);
  const auto bias = [&](const Vector& point) {
    const Prediction said = predict_one(*model, point);
    double score = std::log(said.support()(0, 1) / said.support()(0, 0));
    for (const Graph::Edge& edge : graph.edges) {
      if (edge.to == 10)
        score -= edge.weight * *predict_one(*model->part(graph.nodes[edge.from].part), point).value();
    }
    return score;
  };
  EXPECT_NEAR(bias({0.3, -1}), bias({-2, 0.5}), 1e-9);
}

}  // namespace sx
