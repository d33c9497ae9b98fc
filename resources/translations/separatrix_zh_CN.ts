<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>sx::Tr</name>
    <message>
        <source>… (%1 more)</source>
        <translation>…（另有 %1 个）</translation>
    </message>
    <message>
        <source>score(%1)</source>
        <translation>得分(%1)</translation>
    </message>
    <message>
        <source>Degree</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>Products of the features up to this power become terms, so the fit can bend.</source>
        <translation>不超过此次数的特征乘积都成为模型的项，使拟合可以弯曲。</translation>
    </message>
    <message>
        <source>class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>prior</source>
        <translation>先验</translation>
    </message>
    <message>
        <source>log density</source>
        <translation>对数密度</translation>
    </message>
    <message>
        <source>probability</source>
        <translation>概率</translation>
    </message>
    <message>
        <source>Prior times density is greatest for “%1”.</source>
        <translation>“%1”的先验与密度之积最大。</translation>
    </message>
    <message>
        <source>Rows of “%1”: %2. Its prior is %3.</source>
        <translation>“%1”有 %2 行，其先验概率为 %3。</translation>
    </message>
    <message>
        <source>feature</source>
        <translation>特征</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>deviation</source>
        <translation>标准差</translation>
    </message>
    <message>
        <source>classes fitted: %1 of %2</source>
        <translation>已拟合类别：%1 / %2</translation>
    </message>
    <message>
        <source>Covariance</source>
        <translation>协方差</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>平滑</translation>
    </message>
    <message>
        <source>The share of the widest feature&apos;s variance that is added to every variance.</source>
        <translation>取最大的特征方差的这一比例，加到每个方差上。</translation>
    </message>
    <message>
        <source>Gaussian Bayes</source>
        <translation>高斯贝叶斯</translation>
    </message>
    <message>
        <source>Each tree is fitted to the errors that the trees before it leave. A leaf adds −η·Σg / (Σh + λ), from the slopes g and curvatures h of its rows&apos; loss, with η = %1.</source>
        <translation>每棵树拟合此前各树留下的误差。叶结点加上 −η·Σg / (Σh + λ)，其中 g 和 h 是其各行损失的一阶和二阶导数，η = %1。</translation>
    </message>
    <message>
        <source>The share of each tree&apos;s correction that is kept. It acts from the next tree.</source>
        <translation>每棵树的修正量被保留的比例。从下一棵树起生效。</translation>
    </message>
    <message>
        <source>Shrinks every leaf&apos;s value, most of all where it has few rows.</source>
        <translation>收缩每个叶结点的值，行数越少，收缩越多。</translation>
    </message>
    <message>
        <source>Gradient boosting</source>
        <translation>梯度提升</translation>
    </message>
    <message>
        <source>Adds up small trees, each fitted to the errors that the ones before it leave. The fit sharpens with every tree and in the end follows the noise; a lower learning rate gets there more slowly and usually more smoothly.</source>
        <translation>把许多小树相加，每棵树拟合此前各树留下的误差。树越多，拟合越细，最终会追随噪声；较低的学习率使这一过程更慢，通常也更平滑。</translation>
    </message>
    <message>
        <source>tree</source>
        <translation>树</translation>
    </message>
    <message>
        <source>node</source>
        <translation>结点</translation>
    </message>
    <message>
        <source>rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>prediction</source>
        <translation>预测值</translation>
    </message>
    <message>
        <source>all rows</source>
        <translation>全部行</translation>
    </message>
    <message>
        <source>The answers lead to a leaf that predicts %1.</source>
        <translation>这些回答通向一个预测为 %1 的叶结点。</translation>
    </message>
    <message>
        <source>leaves: %1</source>
        <translation>叶结点：%1</translation>
    </message>
    <message>
        <source>Each step tries every threshold of every feature in every leaf, and makes the split that leaves the rows least mixed.</source>
        <translation>每一步在每个叶结点上尝试每个特征的每个阈值，并选出使各行最不混杂的划分。</translation>
    </message>
    <message>
        <source>This split lowers the mean Gini impurity by %1.</source>
        <translation>这次划分使平均基尼不纯度降低 %1。</translation>
    </message>
    <message>
        <source>This split lowers the mean squared error by %1.</source>
        <translation>这次划分使均方误差降低 %1。</translation>
    </message>
    <message>
        <source>before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>Decision tree</source>
        <translation>决策树</translation>
    </message>
    <message>
        <source>Asks whether one feature is above a threshold, then asks again on each side. Every question cuts a box in two, and a box predicts from the training rows inside it. A deep tree can give each row a box of its own, noise included.</source>
        <translation>先问某个特征是否大于阈值，再在两侧分别追问。每个问题把一个方框切成两半，每个方框根据其中的训练行作出预测。很深的树能让每一行独占一个方框，连噪声也不例外。</translation>
    </message>
    <message>
        <source>split</source>
        <translation>划分</translation>
    </message>
    <message>
        <source>Each step moves the weights against the slope of the objective J:</source>
        <translation>每一步让权重沿目标函数 J 的负梯度方向移动：</translation>
    </message>
    <message>
        <source>row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>actual</source>
        <translation>真实</translation>
    </message>
    <message>
        <source>p(actual)</source>
        <translation>p(真实)</translation>
    </message>
    <message>
        <source>error</source>
        <translation>误差</translation>
    </message>
    <message>
        <source>Optimizer</source>
        <translation>优化器</translation>
    </message>
    <message>
        <source>The rule that updates the weights.</source>
        <translation>更新权重的规则。</translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation>批量大小</translation>
    </message>
    <message>
        <source>The rows in each step.</source>
        <translation>每一步使用的行数。</translation>
    </message>
    <message>
        <source>Past the mark, plain descent can diverge.</source>
        <translation>超过标记后，普通梯度下降可能发散。</translation>
    </message>
    <message>
        <source>Intercept rate</source>
        <translation>截距学习率</translation>
    </message>
    <message>
        <source>A separate learning rate for the intercept.</source>
        <translation>截距单独使用的学习率。</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>梯度</translation>
    </message>
    <message>
        <source>By calculus, or by nudging each weight 0.01 and measuring the change.</source>
        <translation>用微积分求出，或把每个权重微调 0.01 并测量变化。</translation>
    </message>
    <message>
        <source>weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>after</source>
        <translation>之后</translation>
    </message>
    <message>
        <source>leaves</source>
        <translation>叶结点数</translation>
    </message>
    <message>
        <source>first question</source>
        <translation>第一个问题</translation>
    </message>
    <message>
        <source>trees: %1</source>
        <translation>树：%1 棵</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>树的数量</translation>
    </message>
    <message>
        <source>How many trees to grow.</source>
        <translation>生成多少棵树。</translation>
    </message>
    <message>
        <source>Each tree grows on %1 rows drawn with replacement, and each of its splits tries %2 of the %3 features. The forest averages the trees.</source>
        <translation>每棵树在有放回抽取的 %1 行上生长，每次划分尝试 %3 个特征中的 %2 个。森林对各树取平均。</translation>
    </message>
    <message>
        <source>Features tried</source>
        <translation>候选特征数</translation>
    </message>
    <message>
        <source>How many random features each split may choose from. Fewer makes the trees differ more.</source>
        <translation>每次划分可从多少个随机特征中挑选。越少，各树的差异越大。</translation>
    </message>
    <message>
        <source>Random forest</source>
        <translation>随机森林</translation>
    </message>
    <message>
        <source>Grows many deep trees, each on its own resample of the rows and with a random choice of features at every split, and averages them. Each tree overfits in its own way, so the errors largely cancel. More trees never overfit more.</source>
        <translation>生成许多很深的树并取平均：每棵树使用各自重抽的样本，每次划分随机选取特征。各树过拟合的方式不同，误差因而大多相互抵消。增加树的数量不会加重过拟合。</translation>
    </message>
    <message>
        <source>There is nothing to train. Each step takes one row and lets its k nearest training rows vote.</source>
        <translation>无需训练。每一步取一行，由离它最近的 k 个训练行投票。</translation>
    </message>
    <message>
        <source>Row %1 is in truth “%2”.</source>
        <translation>第 %1 行实际为“%2”。</translation>
    </message>
    <message>
        <source>Neighbours k</source>
        <translation>近邻数 k</translation>
    </message>
    <message>
        <source>How many of the nearest training rows vote. More gives a smoother map.</source>
        <translation>由多少个最近的训练行投票。越多，决策区域越平滑。</translation>
    </message>
    <message>
        <source>Votes</source>
        <translation>投票方式</translation>
    </message>
    <message>
        <source>Equal for every neighbour, or weighted by one over the distance.</source>
        <translation>每个近邻等权，或按距离的倒数加权。</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>In a straight line, or summed along the axes.</source>
        <translation>直线距离，或沿各坐标轴的距离之和。</translation>
    </message>
    <message>
        <source>k nearest neighbours</source>
        <translation>k 近邻</translation>
    </message>
    <message>
        <source>Keeps the training rows and predicts from the k nearest: by their vote, or their mean. Small k follows every point; large k smooths. Distances depend on the units, so scaling matters.</source>
        <translation>记住训练行，根据最近的 k 行作出预测：投票，或取均值。k 小则紧跟每个点，k 大则更平滑。距离取决于单位，所以缩放很重要。</translation>
    </message>
    <message>
        <source>rank</source>
        <translation>名次</translation>
    </message>
    <message>
        <source>distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>vote</source>
        <translation>票数</translation>
    </message>
    <message>
        <source>%1 for “%2”</source>
        <translation>“%2”得 %1 票</translation>
    </message>
    <message>
        <source>Votes: %1. “%2” wins.</source>
        <translation>投票：%1。“%2”胜出。</translation>
    </message>
    <message>
        <source>The neighbours average %1.</source>
        <translation>近邻的平均值为 %1。</translation>
    </message>
    <message>
        <source>One weight at a time: w ← S(ρ, λ/2) / Σx², where ρ is the term&apos;s product with the residuals of the other terms.</source>
        <translation>每次更新一个权重：w ← S(ρ, λ/2) / Σx²，其中 ρ 是该项与其余各项所留残差的内积。</translation>
    </message>
    <message>
        <source>|ρ| is within the threshold, so the weight is exactly 0.</source>
        <translation>|ρ| 未超过阈值，所以权重恰好为 0。</translation>
    </message>
    <message>
        <source>|ρ| exceeds the threshold, and shrinks by that much.</source>
        <translation>|ρ| 超过阈值，并按阈值的大小收缩。</translation>
    </message>
    <message>
        <source>terms kept: %1 of %2</source>
        <translation>保留的项：%1 / %2</translation>
    </message>
    <message>
        <source>Past the mark, every weight is zero.</source>
        <translation>超过标记后，所有权重都为零。</translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation>Lasso 回归</translation>
    </message>
    <message>
        <source>Least squares plus λ times the sum of the weights&apos; sizes. A term whose pull on the residuals is weaker than the penalty gets a weight of exactly zero, so the lasso selects features.</source>
        <translation>在最小二乘上加 λ 乘以权重的绝对值之和。若某一项对残差的作用弱于惩罚，其权重就恰好为零，因此 Lasso 能选择特征。</translation>
    </message>
    <message>
        <source>epoch</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Least squares</source>
        <translation>最小二乘</translation>
    </message>
    <message>
        <source>Finds the weights with the smallest sum of squared residuals. A higher degree lets the curve follow the points more closely, and in the end their noise too.</source>
        <translation>求使残差平方和最小的权重。次数越高，曲线越贴近各点，最终连噪声也一并拟合。</translation>
    </message>
    <message>
        <source>Ridge regression</source>
        <translation>岭回归</translation>
    </message>
    <message>
        <source>Least squares plus λ times the sum of the squared weights. Every weight shrinks towards zero, but none reaches it, so the curve steadies while all terms stay in.</source>
        <translation>在最小二乘上加 λ 乘以权重的平方和。每个权重都向零收缩，但都不会等于零，因此曲线趋于平稳，而所有项都保留。</translation>
    </message>
    <message>
        <source>term</source>
        <translation>项</translation>
    </message>
    <message>
        <source>scaled value</source>
        <translation>缩放后的值</translation>
    </message>
    <message>
        <source>contribution</source>
        <translation>贡献</translation>
    </message>
    <message>
        <source>intercept</source>
        <translation>截距</translation>
    </message>
    <message>
        <source>The contributions add up to %1.</source>
        <translation>各项贡献之和为 %1。</translation>
    </message>
    <message>
        <source>The contributions add up to the score %1 for “%2”.</source>
        <translation>各项贡献之和为 %1，即“%2”的得分。</translation>
    </message>
    <message>
        <source>Logistic regression</source>
        <translation>逻辑回归</translation>
    </message>
    <message>
        <source>Adds up weighted terms into a score and turns the score into a probability. Training moves the weights to make the training labels as likely as possible. With polynomial terms the boundary can bend; λ keeps it from bending too much.</source>
        <translation>把各项加权求和得到得分，再把得分转换为概率。训练时调整权重，使训练标签的似然最大。加入多项式项后边界可以弯曲；λ 防止它弯曲过度。</translation>
    </message>
    <message>
        <source>Hidden layers</source>
        <translation>隐藏层数</translation>
    </message>
    <message>
        <source>How many layers of neurons lie between the features and the output.</source>
        <translation>特征与输出之间有多少层神经元。</translation>
    </message>
    <message>
        <source>Neurons</source>
        <translation>神经元数</translation>
    </message>
    <message>
        <source>How many neurons each hidden layer has.</source>
        <translation>每个隐藏层有多少个神经元。</translation>
    </message>
    <message>
        <source>Activation</source>
        <translation>激活函数</translation>
    </message>
    <message>
        <source>What a neuron does to its weighted sum. ReLU gives boundaries with corners, the others smooth ones.</source>
        <translation>神经元对其加权和所作的变换。ReLU 得到带棱角的边界，其余的得到光滑的边界。</translation>
    </message>
    <message>
        <source>An epoch makes progress if the objective falls this far below its best. 0 runs every epoch.</source>
        <translation>目标函数比此前的最优值至少低这么多，这一轮才算有进展。设为 0 则跑完所有轮次。</translation>
    </message>
    <message>
        <source>Patience</source>
        <translation>容忍轮数</translation>
    </message>
    <message>
        <source>Training has converged after this many epochs in a row without progress.</source>
        <translation>连续这么多轮没有进展，即认为训练已收敛。</translation>
    </message>
    <message>
        <source>Neural network</source>
        <translation>神经网络</translation>
    </message>
    <message>
        <source>Layers of neurons, each a weighted sum of the layer before, bent by an activation. The first layer draws straight lines, and later ones combine them into any shape. Back-propagation finds how every weight should move.</source>
        <translation>由多层神经元组成，每个神经元对上一层加权求和，再经激活函数变换。第一层画出直线，后面各层把它们组合成任意形状。反向传播算出每个权重应如何调整。</translation>
    </message>
    <message>
        <source>Mean squared error</source>
        <translation>均方误差</translation>
    </message>
    <message>
        <source>Log loss</source>
        <translation>对数损失</translation>
    </message>
    <message>
        <source>Brier score</source>
        <translation>Brier 分数</translation>
    </message>
    <message>
        <source>Perceptron loss</source>
        <translation>感知机损失</translation>
    </message>
    <message>
        <source>Hinge loss</source>
        <translation>合页损失</translation>
    </message>
    <message>
        <source>neuron</source>
        <translation>神经元</translation>
    </message>
    <message>
        <source>response</source>
        <translation>响应</translation>
    </message>
    <message>
        <source>bias</source>
        <translation>偏置</translation>
    </message>
    <message>
        <source>The last hidden layer&apos;s contributions add up to %1 for “%2”.</source>
        <translation>最后一个隐藏层对“%2”的贡献之和为 %1。</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>轮数</translation>
    </message>
    <message>
        <source>The most passes over the training rows.</source>
        <translation>最多遍历训练行多少遍。</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>学习率</translation>
    </message>
    <message>
        <source>How far each step moves the weights. It acts from the next step.</source>
        <translation>每一步权重移动的幅度。从下一步起生效。</translation>
    </message>
    <message>
        <source>Penalty λ</source>
        <translation>惩罚系数 λ</translation>
    </message>
    <message>
        <source>How much large weights cost. More gives a simpler model.</source>
        <translation>大权重要付出的代价。越大，模型越简单。</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>容差</translation>
    </message>
    <message>
        <source>Training has converged once no slope of the objective exceeds this. 0 runs every epoch.</source>
        <translation>目标函数的各偏导数都不超过此值时，即认为训练已收敛。设为 0 则跑完所有轮次。</translation>
    </message>
    <message>
        <source>Penalty</source>
        <translation>惩罚项</translation>
    </message>
    <message>
        <source>L2 shrinks every weight; L1 sets some to exactly zero.</source>
        <translation>L2 收缩所有权重；L1 使部分权重恰好为零。</translation>
    </message>
    <message>
        <source>Intercept</source>
        <translation>截距</translation>
    </message>
    <message>
        <source>Without one, the fit passes through the origin of the scaled features.</source>
        <translation>没有截距时，拟合经过缩放后特征的原点。</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>初始权重</translation>
    </message>
    <message>
        <source>The first weights. Random ones are uniform between 0 and 1.</source>
        <translation>权重的初始值。随机值服从 0 到 1 之间的均匀分布。</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>打乱行序</translation>
    </message>
    <message>
        <source>Visit the rows in a fresh order each epoch.</source>
        <translation>每一轮都按新的顺序遍历各行。</translation>
    </message>
    <message>
        <source>updates: %1</source>
        <translation>更新次数：%1</translation>
    </message>
    <message>
        <source>On a wrong row, w ← w + η·y·x.</source>
        <translation>遇到判错的行时，w ← w + η·y·x。</translation>
    </message>
    <message>
        <source>Row %1 is “%2” but scored %3, so η·y = %4.</source>
        <translation>第 %1 行是“%2”，得分却为 %3，所以 η·y = %4。</translation>
    </message>
    <message>
        <source>Row %1 is “%2” and on the right side, so nothing changes.</source>
        <translation>第 %1 行是“%2”，位于正确的一侧，所以不作更新。</translation>
    </message>
    <message>
        <source>update</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Perceptron</source>
        <translation>感知机</translation>
    </message>
    <message>
        <source>Looks at one row at a time. When the row is on the wrong side, it adds the row to the weight vector, which turns the boundary towards it. If a straight line can separate the classes it finds one; if none can, it never settles.</source>
        <translation>每次只看一行。若该行位于错误的一侧，就把它加到权重向量上，使边界朝它转动。如果存在能分开各类别的直线，它一定能找到一条；否则永远不会收敛。</translation>
    </message>
    <message>
        <source>Each step takes two rows that break the margin&apos;s conditions and moves their multipliers α to the best values between 0 and C.</source>
        <translation>每一步取两个违反间隔条件的行，把它们的乘子 α 调到 0 与 C 之间的最优值。</translation>
    </message>
    <message>
        <source>The worst pair now breaks them by %1.</source>
        <translation>目前最严重的一对违反了 %1。</translation>
    </message>
    <message>
        <source>α before</source>
        <translation>更新前 α</translation>
    </message>
    <message>
        <source>α after</source>
        <translation>更新后 α</translation>
    </message>
    <message>
        <source>violation: %1</source>
        <translation>违反量：%1</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>核函数</translation>
    </message>
    <message>
        <source>How alike two rows are: by their distance (RBF), their dot product, or a power of that.</source>
        <translation>衡量两行的相似程度：用距离（RBF）、内积或内积的幂。</translation>
    </message>
    <message>
        <source>Cost C</source>
        <translation>代价 C</translation>
    </message>
    <message>
        <source>What a row inside the margin costs. More gives a narrower margin and a closer fit.</source>
        <translation>一行落入间隔的代价。越大，间隔越窄，拟合越紧。</translation>
    </message>
    <message>
        <source>Gamma γ</source>
        <translation>核系数 γ</translation>
    </message>
    <message>
        <source>How quickly likeness falls with distance. More lets the boundary bend more tightly.</source>
        <translation>相似度随距离下降的快慢。越大，边界可以弯得越急。</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>核的次数</translation>
    </message>
    <message>
        <source>The degree of the polynomial kernel (γ·a·b + 1)^power.</source>
        <translation>多项式核 (γ·a·b + 1)^次数 中的次数。</translation>
    </message>
    <message>
        <source>Sweeps</source>
        <translation>扫描次数</translation>
    </message>
    <message>
        <source>The most sweeps, each of one pair for every 40 training rows.</source>
        <translation>最多扫描多少次；每次扫描中，每 40 个训练行优化一对。</translation>
    </message>
    <message>
        <source>Training has converged once no pair of rows breaks the margin&apos;s conditions by more than this.</source>
        <translation>任何一对行对间隔条件的违反都不超过此值时，即认为训练已收敛。</translation>
    </message>
    <message>
        <source>Support vector machine</source>
        <translation>支持向量机</translation>
    </message>
    <message>
        <source>sweep</source>
        <translation>扫描</translation>
    </message>
    <message>
        <source>The bias %1 and the support vectors add up to %2 for “%3” against “%4”. The margins are at ±1.</source>
        <translation>就“%3”对“%4”而言，偏置 %1 与各支持向量的贡献之和为 %2。间隔边界位于 ±1。</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>The most questions on the way from the root of a tree to a leaf.</source>
        <translation>从根结点到叶结点最多经过多少个问题。</translation>
    </message>
    <message>
        <source>Leaf size</source>
        <translation>叶结点大小</translation>
    </message>
    <message>
        <source>The fewest training rows that a leaf may hold.</source>
        <translation>一个叶结点至少包含多少个训练行。</translation>
    </message>
    <message>
        <source>adds</source>
        <translation>增量</translation>
    </message>
    <message>
        <source>share of “%1”</source>
        <translation>“%1”的占比</translation>
    </message>
    <message>
        <source>last question</source>
        <translation>最后一个问题</translation>
    </message>
    <message>
        <source>rows in the leaf</source>
        <translation>叶结点行数</translation>
    </message>
    <message>
        <source>Trees: %1. On average they say %2.</source>
        <translation>共 %1 棵树，平均结果为 %2。</translation>
    </message>
    <message>
        <source>The score for “%1” starts at %2, and the trees add %3.</source>
        <translation>“%1”的得分从 %2 开始，各树共加上 %3。</translation>
    </message>
    <message>
        <source>The prediction starts at the mean, %1, and the trees add %2.</source>
        <translation>预测从均值 %1 开始，各树共加上 %2。</translation>
    </message>
    <message>
        <source>The loss swings up and down instead of falling: each step overshoots. The learning rate is too high.</source>
        <translation>损失上下震荡而不下降：每一步都迈过了头。学习率太高。</translation>
    </message>
    <message>
        <source>The loss is still falling, but very slowly: the learning rate is far below what this data allows.</source>
        <translation>损失仍在下降，但非常缓慢：学习率远低于这份数据所允许的值。</translation>
    </message>
    <message>
        <source>“%1” spreads %2 times as widely as “%3”, so unscaled it drowns the other features.</source>
        <translation>“%1”的离散程度是“%3”的 %2 倍，不缩放就会淹没其他特征。</translation>
    </message>
    <message>
        <source>The perceptron has not settled: it keeps correcting itself for as long as no boundary of this shape separates the classes.</source>
        <translation>感知机尚未收敛：只要这种形状的边界分不开各类别，它就会不停地修正。</translation>
    </message>
    <message>
        <source>Underfitting: the model is too simple for this data. In cross-validation, %1 = %2 does clearly better.</source>
        <translation>欠拟合：模型对这份数据来说过于简单。在交叉验证中，%1 = %2 明显更好。</translation>
    </message>
    <message>
        <source>Overfitting: the model has learned noise in its training rows. In cross-validation, %1 = %2 does clearly better.</source>
        <translation>过拟合：模型学到了训练行中的噪声。在交叉验证中，%1 = %2 明显更好。</translation>
    </message>
    <message>
        <source>The model does no better than always giving the same answer.</source>
        <translation>模型并不比总是给出同一个答案更好。</translation>
    </message>
    <message>
        <source>There is no column “%1”. The columns are %2.</source>
        <translation>没有名为“%1”的列。现有的列为 %2。</translation>
    </message>
    <message>
        <source>No column suits as the target. Choose one (--target).</source>
        <translation>没有适合作为目标的列。请选择一列（--target）。</translation>
    </message>
    <message>
        <source>There is no feature to learn from besides the target “%1”. If the columns were not split, name the separator (--separator).</source>
        <translation>除目标“%1”外没有可供学习的特征。如果各列没有被分开，请指定分隔符（--separator）。</translation>
    </message>
    <message>
        <source>“%1” is the target, so it cannot be a feature too.</source>
        <translation>“%1”是目标，不能同时作为特征。</translation>
    </message>
    <message>
        <source>The values of “%1” are too large to square. Divide them by a power of ten.</source>
        <translation>“%1”的值太大，无法求平方。请将其除以 10 的某个幂。</translation>
    </message>
    <message>
        <source>The values of “%1” are too large to use unscaled. Choose standard scaling.</source>
        <translation>“%1”的值太大，不缩放就无法使用。请选择标准化。</translation>
    </message>
    <message>
        <source>“%1” has more than the limit of %2 classes. Choose another target, or regression.</source>
        <translation>“%1”的类别数超过了 %2 个的上限。请另选目标，或改用回归。</translation>
    </message>
    <message>
        <source>These settings need more than the limit of %1 terms. Lower the degree or use fewer features.</source>
        <translation>这些设置所需的项数超过了 %1 项的上限。请降低次数或减少特征。</translation>
    </message>
    <message>
        <source>This needs %1 GB of memory, more than the machine can spare. Lower the degree or use fewer features.</source>
        <translation>这需要 %1 GB 内存，超出了本机的可用量。请降低次数或减少特征。</translation>
    </message>
    <message>
        <source>The term “%1” is not a product of features, such as x1^2 or x1*x2. The features are %2.</source>
        <translation>项“%1”不是特征的乘积（如 x1^2 或 x1*x2）。现有的特征为 %2。</translation>
    </message>
    <message>
        <source>The model needs the column “%1”, which the file lacks.</source>
        <translation>模型需要“%1”列，但文件中没有。</translation>
    </message>
    <message>
        <source>The model needs numbers in “%1”, but the file has text there.</source>
        <translation>模型需要“%1”列为数值，但文件中该列是文本。</translation>
    </message>
    <message>
        <source>The target is guessed to be “%1”.</source>
        <translation>推测目标为“%1”。</translation>
    </message>
    <message>
        <source>Left out as identifiers or row numbers: %1.</source>
        <translation>作为标识符或行号而略去：%1。</translation>
    </message>
    <message>
        <source>Left out as free text: %1.</source>
        <translation>作为自由文本而略去：%1。</translation>
    </message>
    <message>
        <source>Left out as constant or empty: %1.</source>
        <translation>因取值恒定或为空而略去：%1。</translation>
    </message>
    <message>
        <source>Rows left out because they lack a target: %1.</source>
        <translation>因缺少目标值而略去的行：%1。</translation>
    </message>
    <message>
        <source>Rows left out because they lack a target: %1. If “%2” is a class, keep it (--keep %2).</source>
        <translation>因缺少目标值而略去的行：%1。如果“%2”是一个类别，请保留它（--keep %2）。</translation>
    </message>
    <message>
        <source>Rows left out because they hold an infinite value: %1.</source>
        <translation>因含有无穷大而略去的行：%1。</translation>
    </message>
    <message>
        <source>Encoded with one indicator for each category: %1.</source>
        <translation>已作独热编码（每个类别一个指示变量）：%1。</translation>
    </message>
    <message>
        <source>“%1” has categories that the training rows lack, which count as none of the known ones: %2.</source>
        <translation>“%1”含有训练行中没有的类别，视为不属于任何已知类别：%2。</translation>
    </message>
    <message>
        <source>Classes with no training row, which the model cannot predict: %1.</source>
        <translation>没有训练行、因而模型无法预测的类别：%1。</translation>
    </message>
    <message>
        <source>Test rows that also stand in the training rows, which flatters the test score: %1 of %2.</source>
        <translation>%2 个测试行中有 %1 个也出现在训练行中，这会使测试得分偏高。</translation>
    </message>
    <message>
        <source>This project file is damaged or incomplete, so it cannot be opened.</source>
        <translation>此项目文件已损坏或不完整，无法打开。</translation>
    </message>
    <message>
        <source>“%1” is not a Separatrix project. Make one with: separatrix fit FILE --save PROJECT.</source>
        <translation>“%1”不是 Separatrix 项目。可用以下命令创建：separatrix fit FILE --save PROJECT。</translation>
    </message>
    <message>
        <source>This project was saved by a newer Separatrix (format %1; this one reads up to %2). Update the program to open it.</source>
        <translation>此项目由更新版本的 Separatrix 保存（格式 %1；本版本最高支持 %2）。请更新程序后再打开。</translation>
    </message>
    <message>
        <source>The project would pass the limit of 2 GiB, so it was not saved.</source>
        <translation>项目将超过 2 GiB 的上限，因此未保存。</translation>
    </message>
    <message>
        <source>“%1” is the table that was read. Choose another name for the output.</source>
        <translation>“%1”是读入的表格。请为输出另选一个名称。</translation>
    </message>
    <message>
        <source>This project holds no trained model.</source>
        <translation>此项目中没有训练好的模型。</translation>
    </message>
    <message>
        <source>Rows without a prediction because they hold an infinite value: %1.</source>
        <translation>因含有无穷大而没有预测的行：%1。</translation>
    </message>
    <message>
        <source>Without a header, columns match by position, so the file needs %1 columns; it has %2.</source>
        <translation>没有表头时按位置匹配各列，因此文件需要 %1 列，而它有 %2 列。</translation>
    </message>
    <message>
        <source>The script reads its rows from “%1”. Keep the two files together.</source>
        <translation>脚本从“%1”读取数据。请把这两个文件放在一起。</translation>
    </message>
    <message>
        <source>“%1” does not end in a known format. Use one of: %2.</source>
        <translation>“%1”的扩展名不是已知格式。请使用以下之一：%2。</translation>
    </message>
    <message>
        <source>Cannot open “%1”: %2.</source>
        <translation>无法打开“%1”：%2。</translation>
    </message>
    <message>
        <source>There is no file “%1”.</source>
        <translation>文件“%1”不存在。</translation>
    </message>
    <message>
        <source>“%1” is a folder. Choose a table inside it.</source>
        <translation>“%1”是文件夹。请选择其中的表格。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>文件为空。</translation>
    </message>
    <message>
        <source>The file has no rows of data.</source>
        <translation>文件中没有数据行。</translation>
    </message>
    <message>
        <source>This is a binary file, not a text table: line %1 holds a zero byte. If it is UTF-16 text, name that encoding (--encoding UTF-16LE).</source>
        <translation>这是二进制文件，不是文本表格：第 %1 行含有零字节。如果它是 UTF-16 文本，请指定该编码（--encoding UTF-16LE）。</translation>
    </message>
    <message>
        <source>The file is not in the %1 encoding: line %2 holds other bytes. Name its encoding, such as GB18030, Shift_JIS or Windows-1252 (--encoding).</source>
        <translation>文件不是 %1 编码：第 %2 行含有不符合该编码的字节。请指定其编码，如 GB18030、Shift_JIS 或 Windows-1252（--encoding）。</translation>
    </message>
    <message>
        <source>“%1” is not a known encoding. Try UTF-8, GB18030, Shift_JIS or Windows-1252.</source>
        <translation>“%1”不是已知的编码。请尝试 UTF-8、GB18030、Shift_JIS 或 Windows-1252。</translation>
    </message>
    <message>
        <source>The file is larger than the limit of 2 GiB.</source>
        <translation>文件大小超过了 2 GiB 的上限。</translation>
    </message>
    <message>
        <source>The table has more than the limit of %1 rows.</source>
        <translation>表格的行数超过了 %1 行的上限。</translation>
    </message>
    <message>
        <source>The table has %1 columns; the limit is %2.</source>
        <translation>表格有 %1 列，上限为 %2 列。</translation>
    </message>
    <message>
        <source>The table needs more memory than the machine can spare. Use fewer rows or columns.</source>
        <translation>表格所需的内存超出了本机的可用量。请减少行数或列数。</translation>
    </message>
    <message>
        <source>Line %1 opens a quotation mark that is not closed in its row.</source>
        <translation>第 %1 行的引号没有在该行内闭合。</translation>
    </message>
    <message>
        <source>Line %1 has %2 cells where the table has %3 columns; column %4 holds “%5”. Put quotes around a cell that contains the separator.</source>
        <translation>第 %1 行有 %2 个单元格，而表格有 %3 列；第 %4 列的内容是“%5”。请给含有分隔符的单元格加上引号。</translation>
    </message>
    <message>
        <source>Line %1 has %2 cells where the table has %3 columns, and spaces do not show which is missing. Write NA in the gap.</source>
        <translation>第 %1 行有 %2 个单元格，而表格有 %3 列，仅凭空格看不出缺了哪一个。请在空缺处写上 NA。</translation>
    </message>
    <message>
        <source>“%1” on line %2, column “%3”, could be %4 or %5. Say which mark is the decimal one (--decimal).</source>
        <translation>第 %2 行“%3”列中的“%1”可能是 %4，也可能是 %5。请指明哪个符号是小数点（--decimal）。</translation>
    </message>
    <message>
        <source>Cannot write “%1”: %2.</source>
        <translation>无法写入“%1”：%2。</translation>
    </message>
    <message>
        <source>Lines of title or comment skipped above the table: %1.</source>
        <translation>已跳过表格上方的标题或注释：%1 行。</translation>
    </message>
    <message>
        <source>Line %1, under the header, holds units or a second header, and was skipped.</source>
        <translation>表头下方的第 %1 行是单位或第二行表头，已跳过。</translation>
    </message>
    <message>
        <source>Comments, totals or repeated headers skipped: %1, the first on line %2.</source>
        <translation>已跳过注释、合计或重复的表头：%1 行，首次出现在第 %2 行。</translation>
    </message>
    <message>
        <source>Rows of bare separators skipped: %1.</source>
        <translation>已跳过只有分隔符的行：%1 行。</translation>
    </message>
    <message>
        <source>Empty columns without a name dropped: %1.</source>
        <translation>已丢弃没有名称的空列：%1 列。</translation>
    </message>
    <message>
        <source>Rows that end early, their last cells taken as missing: %1, the first on line %2.</source>
        <translation>提前结束的行，其末尾的单元格视为缺失：%1 行，首次出现在第 %2 行。</translation>
    </message>
    <message>
        <source>There is no header, so the columns are named x1, x2 and so on.</source>
        <translation>没有表头，因此各列依次命名为 x1、x2 等。</translation>
    </message>
    <message>
        <source>Line %1 counts up by one, so it is taken as the header. If it holds values, say so (--header no).</source>
        <translation>第 %1 行的数字逐个加一，因此被当作表头。如果它是数据，请指明（--header no）。</translation>
    </message>
    <message>
        <source>The header has one name too few; the first column is taken as row names.</source>
        <translation>表头少一个名称；第一列被当作行名。</translation>
    </message>
    <message>
        <source>The header names %1 of the %2 columns; the rest are named by position.</source>
        <translation>表头只给出了 %2 列中 %1 列的名称；其余按位置命名。</translation>
    </message>
    <message>
        <source>Column %1 repeats the name “%2” and is called “%3”.</source>
        <translation>第 %1 列的名称“%2”重复，已改称“%3”。</translation>
    </message>
    <message>
        <source>Commas are read as decimal marks.</source>
        <translation>逗号被读作小数点。</translation>
    </message>
    <message>
        <source>In “%1”, “%2” is read as %3, its mark grouping thousands.</source>
        <translation>“%1”中的“%2”被读作 %3，其中的符号视为千位分隔符。</translation>
    </message>
    <message>
        <source>“%1” has both decimal points and decimal commas; both are read as decimal marks.</source>
        <translation>“%1”中既有用句点的小数，也有用逗号的小数；两者都读作小数点。</translation>
    </message>
    <message>
        <source>“%1” is in percent: 5% is read as 5.</source>
        <translation>“%1”是百分数：5% 读作 5。</translation>
    </message>
    <message>
        <source>“%1” is read as numbers, without their unit “%2”.</source>
        <translation>“%1”被读作数值，已去掉单位“%2”。</translation>
    </message>
    <message>
        <source>“%1” mixes the signs %2, which are not converted; check that its values share one unit.</source>
        <translation>“%1”混用了符号 %2，未作换算；请检查其数值的单位是否一致。</translation>
    </message>
    <message>
        <source>Words taken as missing in the number column “%1”: %2, the first being “%3” on line %4.</source>
        <translation>数值列“%1”中被视为缺失值的文字：%2 处，首个是第 %4 行的“%3”。</translation>
    </message>
    <message>
        <source>“%1” has labels that differ only in case, kept apart: “%2” and “%3”.</source>
        <translation>“%1”中有仅大小写不同的标签，仍按不同标签处理：“%2”和“%3”。</translation>
    </message>
    <message>
        <source>“%1” has labels that are nearly the same, kept apart: “%2” and “%3”.</source>
        <translation>“%1”中有几乎相同的标签，仍按不同标签处理：“%2”和“%3”。</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 个</translation>
    </message>
    <message>
        <source>There is no option --%1.</source>
        <translation>没有 --%1 这个选项。</translation>
    </message>
    <message>
        <source>--%1 does not apply to the model %2.</source>
        <translation>--%1 不适用于模型 %2。</translation>
    </message>
    <message>
        <source>--%1 is “%2”, but must be one of: %3.</source>
        <translation>--%1 为“%2”，但必须是以下之一：%3。</translation>
    </message>
    <message>
        <source>--%1 is “%2”, but must be a number from %3 to %4.</source>
        <translation>--%1 为“%2”，但必须是 %3 到 %4 之间的数。</translation>
    </message>
    <message>
        <source>--%1 is “%2”, but must be a whole number from %3 to %4.</source>
        <translation>--%1 为“%2”，但必须是 %3 到 %4 之间的整数。</translation>
    </message>
    <message>
        <source>--%1 is “%2”, but must be one character, “tab” or “space”.</source>
        <translation>--%1 为“%2”，但必须是单个字符、“tab”或“space”。</translation>
    </message>
    <message>
        <source>--over is “%1”, but must name a numeric parameter and its values, as in k=1..50 or lambda=0.1,1,10.</source>
        <translation>--over 为“%1”，但必须给出一个数值参数及其取值，如 k=1..50 或 lambda=0.1,1,10。</translation>
    </message>
    <message>
        <source>The model %1 cannot %2.</source>
        <translation>模型 %1 不支持 %2 任务。</translation>
    </message>
    <message>
        <source>There are no rows to train on.</source>
        <translation>没有可用于训练的行。</translation>
    </message>
    <message>
        <source>The training rows of “%1” hold only one class, “%2”. A classifier needs two.</source>
        <translation>“%1”的训练行中只有“%2”一个类别。分类器至少需要两个。</translation>
    </message>
    <message>
        <source>k is %1, but there are only %2 training rows.</source>
        <translation>k 为 %1，但训练行只有 %2 行。</translation>
    </message>
    <message>
        <source>Newton&apos;s method is limited to %1 weights, and this model has %2. Choose another optimizer.</source>
        <translation>牛顿法最多支持 %1 个权重，而此模型有 %2 个。请另选优化器。</translation>
    </message>
    <message>
        <source>A full covariance is limited to %1 features, and there are %2. Choose the naive one.</source>
        <translation>完整协方差最多支持 %1 个特征，而现有 %2 个。请选择“朴素”。</translation>
    </message>
    <message>
        <source>The kernel&apos;s values are too large to compute with. Scale the features, or lower gamma.</source>
        <translation>核函数的值太大，无法计算。请缩放特征，或降低 γ。</translation>
    </message>
    <message>
        <source>%1 folds need at least as many training rows; there are %2.</source>
        <translation>%1 折交叉验证至少需要同样多的训练行，而现有 %2 行。</translation>
    </message>
    <message>
        <source>The machine ran out of memory.</source>
        <translation>内存不足。</translation>
    </message>
    <message>
        <source>Training diverged after epoch %1, so it stopped at its last finite state. Try a lower learning rate, such as %2.</source>
        <translation>训练在第 %1 轮之后发散，已停在最后一个数值有限的状态。请尝试更低的学习率，如 %2。</translation>
    </message>
    <message>
        <source>Every training row is right and λ is 0, so the likelihood has no maximum: the weights grow for as long as training goes on.</source>
        <translation>训练行已全部判对且 λ 为 0，因此似然没有最大值：只要继续训练，权重就会不断增大。</translation>
    </message>
    <message>
        <source>The slopes are not unique: only %1 of the %2 terms are independent. This is the fit with the smallest weights.</source>
        <translation>系数不唯一：%2 项中只有 %1 项线性无关。这里给出的是权重最小的拟合。</translation>
    </message>
    <message>
        <source>Usage: separatrix %1</source>
        <translation>用法：separatrix %1</translation>
    </message>
    <message>
        <source>--%1 does not apply to this command. Usage: separatrix %2</source>
        <translation>--%1 不适用于此命令。用法：separatrix %2</translation>
    </message>
    <message>
        <source>--%1 is needed. Usage: separatrix %2</source>
        <translation>需要 --%1。用法：separatrix %2</translation>
    </message>
    <message>
        <source>--%1 applies only to a generated table, such as --sample moons.</source>
        <translation>--%1 只适用于生成的表格，如 --sample moons。</translation>
    </message>
    <message>
        <source>%1 “separatrix --help” lists the commands and options.</source>
        <translation>%1 “separatrix --help”可列出各命令和选项。</translation>
    </message>
    <message>
        <source>--size is “%1”, but must be WIDTHxHEIGHT, each from 300 to 8000.</source>
        <translation>--size 为“%1”，但必须写成“宽x高”，且两者都在 300 到 8000 之间。</translation>
    </message>
    <message>
        <source>component %1 (%2 of the variance)</source>
        <translation>第 %1 主成分（方差贡献率 %2）</translation>
    </message>
    <message>
        <source>%1, scaled</source>
        <translation>%1（缩放后）</translation>
    </message>
    <message>
        <source>The plane of the first two principal components.</source>
        <translation>前两个主成分张成的平面。</translation>
    </message>
    <message>
        <source>Other features are held at their medians.</source>
        <translation>其余特征固定在各自的中位数。</translation>
    </message>
    <message>
        <source>Other features are held at the chosen slice.</source>
        <translation>其余特征固定在所选的切片处。</translation>
    </message>
    <message>
        <source>Blobs</source>
        <translation>团簇</translation>
    </message>
    <message>
        <source>Moons</source>
        <translation>双月</translation>
    </message>
    <message>
        <source>Circles</source>
        <translation>同心圆</translation>
    </message>
    <message>
        <source>XOR</source>
        <translation>异或</translation>
    </message>
    <message>
        <source>Spiral</source>
        <translation>螺旋</translation>
    </message>
    <message>
        <source>Parabola</source>
        <translation>抛物线</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>直线</translation>
    </message>
    <message>
        <source>Sine</source>
        <translation>正弦曲线</translation>
    </message>
    <message>
        <source>Cubic</source>
        <translation>三次曲线</translation>
    </message>
    <message>
        <source>Iris flowers</source>
        <translation>鸢尾花</translation>
    </message>
    <message>
        <source>Wine cultivars</source>
        <translation>葡萄酒品种</translation>
    </message>
    <message>
        <source>Diabetes progression</source>
        <translation>糖尿病进展</translation>
    </message>
    <message>
        <source>Four points</source>
        <translation>四个点</translation>
    </message>
    <message>
        <source>Commuters</source>
        <translation>通勤方式</translation>
    </message>
    <message>
        <source>Wide and tall pictures</source>
        <translation>横向与纵向图片</translation>
    </message>
    <message>
        <source>Exams</source>
        <translation>考试</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>手绘数据</translation>
    </message>
    <message>
        <source>converged</source>
        <translation>已收敛</translation>
    </message>
    <message>
        <source>reached the limit</source>
        <translation>已达上限</translation>
    </message>
    <message>
        <source>diverged</source>
        <translation>已发散</translation>
    </message>
    <message>
        <source>stopped early</source>
        <translation>已早停</translation>
    </message>
    <message>
        <source>set %1</source>
        <translation>设置 %1</translation>
    </message>
    <message>
        <source>Reading and preparing…</source>
        <translation>正在读取和预处理…</translation>
    </message>
    <message>
        <source>Scoring every row…</source>
        <translation>正在评估每一行…</translation>
    </message>
    <message>
        <source>Training…</source>
        <translation>正在训练…</translation>
    </message>
    <message>
        <source>Best pairs</source>
        <translation>最佳组合</translation>
    </message>
    <message>
        <source>The pairs of features that say most about the target.</source>
        <translation>最能说明目标的特征两两组合。</translation>
    </message>
    <message>
        <source>Slice</source>
        <translation>切片</translation>
    </message>
    <message>
        <source>Only these</source>
        <translation>仅用这些</translation>
    </message>
    <message>
        <source>Train on these axes only, so that the picture is the whole model.</source>
        <translation>只用坐标轴上的特征训练，图中所见即是整个模型。</translation>
    </message>
    <message>
        <source>Or click a point to slice through its row.</source>
        <translation>也可以单击一个点，让切片穿过该行。</translation>
    </message>
    <message>
        <source>Horizontal axis</source>
        <translation>横轴</translation>
    </message>
    <message>
        <source>Vertical axis</source>
        <translation>纵轴</translation>
    </message>
    <message>
        <source>%1 (target)</source>
        <translation>%1（目标）</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Standardise</source>
        <translation>标准化</translation>
    </message>
    <message>
        <source>Min-max</source>
        <translation>最小-最大</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>Last rows</source>
        <translation>末尾的行</translation>
    </message>
    <message>
        <source>Classify</source>
        <translation>分类</translation>
    </message>
    <message>
        <source>Regress</source>
        <translation>回归</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>动量法</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>批量下降</translation>
    </message>
    <message>
        <source>Stochastic</source>
        <translation>随机下降</translation>
    </message>
    <message>
        <source>Mini-batch</source>
        <translation>小批量</translation>
    </message>
    <message>
        <source>Newton</source>
        <translation>牛顿法</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>精确解</translation>
    </message>
    <message>
        <source>Coordinate</source>
        <translation>坐标下降</translation>
    </message>
    <message>
        <source>Zeros</source>
        <translation>全 0</translation>
    </message>
    <message>
        <source>Ones</source>
        <translation>全 1</translation>
    </message>
    <message>
        <source>Analytic</source>
        <translation>解析</translation>
    </message>
    <message>
        <source>Numeric</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Equal</source>
        <translation>等权</translation>
    </message>
    <message>
        <source>By distance</source>
        <translation>按距离加权</translation>
    </message>
    <message>
        <source>Euclidean</source>
        <translation>欧氏距离</translation>
    </message>
    <message>
        <source>Manhattan</source>
        <translation>曼哈顿距离</translation>
    </message>
    <message>
        <source>Sigmoid</source>
        <translation>Sigmoid</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>线性</translation>
    </message>
    <message>
        <source>Polynomial</source>
        <translation>多项式</translation>
    </message>
    <message>
        <source>Naive</source>
        <translation>朴素</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>完整</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Treat %1 as missing</source>
        <translation>将 %1 视为缺失值</translation>
    </message>
    <message>
        <source>Keep “%1” as a label</source>
        <translation>保留“%1”作为标签</translation>
    </message>
    <message>
        <source>Switch to %1</source>
        <translation>改用 %1</translation>
    </message>
    <message>
        <source>Standardise the features</source>
        <translation>将特征标准化</translation>
    </message>
    <message>
        <source>Use every feature</source>
        <translation>使用全部特征</translation>
    </message>
    <message>
        <source>Read that line as data</source>
        <translation>将该行作为数据读入</translation>
    </message>
    <message>
        <source>%1: use the default</source>
        <translation>%1：使用默认值</translation>
    </message>
    <message>
        <source>%1: use %2</source>
        <translation>%1：改为 %2</translation>
    </message>
    <message>
        <source>train</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>at</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Unpin %1</source>
        <translation>取消固定 %1</translation>
    </message>
    <message>
        <source>Stop comparing this run.</source>
        <translation>不再对比这次运行。</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>特征</translation>
    </message>
    <message>
        <source>The columns that the model learns from.</source>
        <translation>模型用来学习的列。</translation>
    </message>
    <message>
        <source>%1 of %2 columns</source>
        <translation>%1 / %2 列</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Whether the target&apos;s values are classes or amounts.</source>
        <translation>目标的取值是类别还是数量。</translation>
    </message>
    <message>
        <source>Balance the classes</source>
        <translation>平衡各类别</translation>
    </message>
    <message>
        <source>Weight the rows so that each class counts equally.</source>
        <translation>给各行加权，使每个类别同等重要。</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>How many rows to generate.</source>
        <translation>生成多少行。</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>噪声</translation>
    </message>
    <message>
        <source>How far the rows stray from the true pattern.</source>
        <translation>各行偏离真实规律的程度。</translation>
    </message>
    <message>
        <source>Test share</source>
        <translation>测试比例</translation>
    </message>
    <message>
        <source>The share of rows held out. They only report; nothing is chosen by them.</source>
        <translation>留作测试集的行所占的比例。它们只用于报告结果，不参与任何选择。</translation>
    </message>
    <message>
        <source>Scaling</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Brings the features to a common range, fitted on the training rows.</source>
        <translation>把各特征变换到相近的范围，缩放参数只由训练行决定。</translation>
    </message>
    <message>
        <source>Test rows</source>
        <translation>测试行</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Decides every random choice. The same seed gives the same result.</source>
        <translation>决定所有的随机选择。种子相同，结果就相同。</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Click to add one row.</source>
        <translation>单击以添加一行。</translation>
    </message>
    <message>
        <source>Spray</source>
        <translation>喷洒</translation>
    </message>
    <message>
        <source>Drag to scatter many rows.</source>
        <translation>拖动以撒下许多行。</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Drag a row, and the model follows.</source>
        <translation>拖动一行，模型随之变化。</translation>
    </message>
    <message>
        <source>Relabel</source>
        <translation>改标签</translation>
    </message>
    <message>
        <source>Brush over rows to give them the chosen target.</source>
        <translation>刷过的行将改为所选的目标值。</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Brush over rows to remove them. The file is never changed.</source>
        <translation>刷过的行将被移除。原文件不会改动。</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>The class of the rows that you draw.</source>
        <translation>所画各行的类别。</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>The target of the rows that you draw.</source>
        <translation>所画各行的目标值。</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Stop drawing.</source>
        <translation>结束绘制。</translation>
    </message>
    <message>
        <source>On a table this large, pause to see the errors.</source>
        <translation>表格较大，暂停后才显示误差。</translation>
    </message>
    <message>
        <source>Training rows</source>
        <translation>训练行</translation>
    </message>
    <message>
        <source>Predicted: %1</source>
        <translation>预测：%1</translation>
    </message>
    <message>
        <source>scaled weight</source>
        <translation>缩放后的权重</translation>
    </message>
    <message>
        <source>In the file&apos;s units:</source>
        <translation>原始单位下：</translation>
    </message>
    <message>
        <source>In scaled units:</source>
        <translation>缩放后的单位下：</translation>
    </message>
    <message>
        <source>Press Space to play, or the full stop for one step.</source>
        <translation>按空格键播放，按句点键单步前进。</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>单步</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>导入 %1</translation>
    </message>
    <message>
        <source>Missing values</source>
        <translation>缺失值</translation>
    </message>
    <message>
        <source>Further words or numbers that stand for a missing value, with commas between.</source>
        <translation>其他表示缺失值的词或数字，用英文逗号分隔。</translation>
    </message>
    <message>
        <source>Also missing, such as: -999, unknown</source>
        <translation>其他缺失值，例如：-999, unknown</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>How the file&apos;s bytes spell its text.</source>
        <translation>文件的字节如何表示文字。</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>分隔符</translation>
    </message>
    <message>
        <source>What stands between the cells.</source>
        <translation>单元格之间的字符。</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>逗号</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>分号</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>制表符</translation>
    </message>
    <message>
        <source>Bar</source>
        <translation>竖线</translation>
    </message>
    <message>
        <source>Spaces</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>小数点</translation>
    </message>
    <message>
        <source>What stands between whole numbers and fractions.</source>
        <translation>整数部分与小数部分之间的符号。</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>表头</translation>
    </message>
    <message>
        <source>Whether the first row names the columns.</source>
        <translation>第一行是否为列名。</translation>
    </message>
    <message>
        <source>Skip lines</source>
        <translation>跳过行数</translation>
    </message>
    <message>
        <source>How many lines stand above the table.</source>
        <translation>表格上方有多少行。</translation>
    </message>
    <message>
        <source>Copy text</source>
        <translation>复制文本</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>项</translation>
    </message>
    <message>
        <source>Tick the products of features that the model may use.</source>
        <translation>勾选模型可以使用的特征乘积。</translation>
    </message>
    <message>
        <source>%1 terms</source>
        <translation>%1 项</translation>
    </message>
    <message>
        <source>Stop early</source>
        <translation>早停</translation>
    </message>
    <message>
        <source>Hold out a fifth of the training rows, and stop where they do best.</source>
        <translation>留出五分之一的训练行作验证集，在其表现最好处停止。</translation>
    </message>
    <message>
        <source>Standardise each product</source>
        <translation>将每个乘积项标准化</translation>
    </message>
    <message>
        <source>So that no term dwarfs the rest. Textbooks leave products as they are.</source>
        <translation>避免某一项压过其余各项。教科书通常保持乘积不变。</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>Settings that are seldom needed</source>
        <translation>不常用的设置</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>收起</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Score chart</source>
        <translation>得分曲线</translation>
    </message>
    <message>
        <source>Loss chart</source>
        <translation>损失曲线</translation>
    </message>
    <message>
        <source>Side views</source>
        <translation>侧边视图</translation>
    </message>
    <message>
        <source>The last step, with its real numbers.</source>
        <translation>上一步的计算过程及其实际数值。</translation>
    </message>
    <message>
        <source>Click the plot or type values to see a prediction and its reasons.</source>
        <translation>单击图形或输入数值，查看预测及其依据。</translation>
    </message>
    <message>
        <source>Structure</source>
        <translation>结构</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>误差</translation>
    </message>
    <message>
        <source>Where the model goes wrong.</source>
        <translation>模型错在哪里。</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>调参</translation>
    </message>
    <message>
        <source>leave-one-out</source>
        <translation>留一法</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Stop this work.</source>
        <translation>停止这项工作。</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Everything that was guessed, filled or left out.</source>
        <translation>所有推测、填补或略去的内容。</translation>
    </message>
    <message>
        <source>Notes on the data: %1</source>
        <translation>数据说明：%1</translation>
    </message>
    <message>
        <source>%1 rows, %2 left out</source>
        <translation>%1 行，略去 %2 行</translation>
    </message>
    <message>
        <source>%1 rows</source>
        <translation>%1 行</translation>
    </message>
    <message>
        <source>(erased)</source>
        <translation>（已擦除）</translation>
    </message>
    <message>
        <source>number</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>category</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>From one step a second to as fast as possible. At the mark, a small run lasts about ten seconds.</source>
        <translation>从每秒一步到全速。在标记处，一次小规模运行约需十秒。</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Drag back to any step. Marks show where a setting changed.</source>
        <translation>可拖回任意一步。标记表示设置在该处改变过。</translation>
    </message>
    <message>
        <source>%1 %2 of %3</source>
        <translation>%1 %2 / %3</translation>
    </message>
    <message>
        <source>%1, step %2</source>
        <translation>%1，第 %2 步</translation>
    </message>
    <message>
        <source>bias²</source>
        <translation>偏差²</translation>
    </message>
    <message>
        <source>bias² + noise</source>
        <translation>偏差² + 噪声</translation>
    </message>
    <message>
        <source>variance</source>
        <translation>方差</translation>
    </message>
    <message>
        <source>noise</source>
        <translation>噪声</translation>
    </message>
    <message>
        <source>test error</source>
        <translation>测试误差</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 随 %2 的变化</translation>
    </message>
    <message>
        <source>The parameter to vary.</source>
        <translation>要改变的参数。</translation>
    </message>
    <message>
        <source>Cross-validating…</source>
        <translation>正在交叉验证…</translation>
    </message>
    <message>
        <source>Adopt the value that did best in cross-validation. The test rows take no part.</source>
        <translation>采用交叉验证中表现最好的取值。测试行不参与。</translation>
    </message>
    <message>
        <source>Use the best: %1</source>
        <translation>采用最优值：%1</translation>
    </message>
    <message>
        <source>Bias and variance</source>
        <translation>偏差与方差</translation>
    </message>
    <message>
        <source>Refitting on resamples…</source>
        <translation>正在重抽样并拟合…</translation>
    </message>
    <message>
        <source>Path against λ</source>
        <translation>正则化路径（λ）</translation>
    </message>
    <message>
        <source>The first of the two weights.</source>
        <translation>两个权重中的第一个。</translation>
    </message>
    <message>
        <source>The second of the two weights.</source>
        <translation>两个权重中的第二个。</translation>
    </message>
    <message>
        <source>Choose two different weights.</source>
        <translation>请选择两个不同的权重。</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>%1 so far, by %2</source>
        <translation>累计%1（按%2）</translation>
    </message>
    <message>
        <source>%1 per %2</source>
        <translation>%1（按%2）</translation>
    </message>
    <message>
        <source>%1, test</source>
        <translation>%1，测试</translation>
    </message>
    <message>
        <source>%1, train</source>
        <translation>%1，训练</translation>
    </message>
    <message>
        <source>validation</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>Press play.</source>
        <translation>请点击播放。</translation>
    </message>
    <message>
        <source>precision</source>
        <translation>精确率</translation>
    </message>
    <message>
        <source>recall</source>
        <translation>召回率</translation>
    </message>
    <message>
        <source>predicted</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>%1 predicted as %2: %3</source>
        <translation>%1 被预测为 %2：%3</translation>
    </message>
    <message>
        <source>Click to select these rows.</source>
        <translation>单击以选中这些行。</translation>
    </message>
    <message>
        <source>false positive rate</source>
        <translation>假正例率</translation>
    </message>
    <message>
        <source>true positive rate</source>
        <translation>真正例率</translation>
    </message>
    <message>
        <source>Copy figure</source>
        <translation>复制图形</translation>
    </message>
    <message>
        <source>Save figure…</source>
        <translation>保存图形…</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>判错</translation>
    </message>
    <message>
        <source>fit</source>
        <translation>拟合</translation>
    </message>
    <message>
        <source>refits</source>
        <translation>多次拟合</translation>
    </message>
    <message>
        <source>their mean</source>
        <translation>其均值</translation>
    </message>
    <message>
        <source>truth</source>
        <translation>真实函数</translation>
    </message>
    <message>
        <source>One equation for each class: see Weights.</source>
        <translation>每个类别各有一个方程：见“权重”。</translation>
    </message>
    <message>
        <source>Click to add points.</source>
        <translation>单击以添加点。</translation>
    </message>
    <message>
        <source>Row %1 (%2): %3</source>
        <translation>第 %1 行（%2）：%3</translation>
    </message>
    <message>
        <source>Main plot</source>
        <translation>主图</translation>
    </message>
    <message>
        <source>Arrow keys move the pointer, Enter clicks, Shift with an arrow pans.</source>
        <translation>方向键移动指针，Enter 键单击，Shift 加方向键平移。</translation>
    </message>
    <message>
        <source>Drawing every pixel…</source>
        <translation>正在逐像素绘制…</translation>
    </message>
    <message>
        <source>draw</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>Slice through row %1</source>
        <translation>过第 %1 行切片</translation>
    </message>
    <message>
        <source>equal penalty</source>
        <translation>惩罚等值线</translation>
    </message>
    <message>
        <source>equal loss</source>
        <translation>损失等值线</translation>
    </message>
    <message>
        <source>path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>Saved “%1”.</source>
        <translation>已保存“%1”。</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>Save figure</source>
        <translation>保存图形</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>已复制。</translation>
    </message>
    <message>
        <source>Save animation</source>
        <translation>保存动画</translation>
    </message>
    <message>
        <source>Save table</source>
        <translation>保存表格</translation>
    </message>
    <message>
        <source>Save history</source>
        <translation>保存训练历史</translation>
    </message>
    <message>
        <source>Save weights</source>
        <translation>保存权重</translation>
    </message>
    <message>
        <source>Save script</source>
        <translation>保存脚本</translation>
    </message>
    <message>
        <source>The model has not learned anything yet. Press play first.</source>
        <translation>模型还没有学到任何东西。请先点击播放。</translation>
    </message>
    <message>
        <source>Choose the rows to predict</source>
        <translation>选择要预测的数据</translation>
    </message>
    <message>
        <source>Save predictions</source>
        <translation>保存预测结果</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Pasted cells</source>
        <translation>粘贴的单元格</translation>
    </message>
    <message>
        <source>Save project</source>
        <translation>保存项目</translation>
    </message>
    <message>
        <source>Separatrix project</source>
        <translation>Separatrix 项目</translation>
    </message>
    <message>
        <source>Save your work on “%1” as a project?</source>
        <translation>要把在“%1”上的工作保存为项目吗？</translation>
    </message>
    <message>
        <source>Separatrix closed unexpectedly with unsaved work.</source>
        <translation>Separatrix 上次意外关闭，有工作尚未保存。</translation>
    </message>
    <message>
        <source>Bring it back</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>最近打开</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Paste cells as a table</source>
        <translation>将单元格粘贴为表格</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新载入</translation>
    </message>
    <message>
        <source>Import options…</source>
        <translation>导入选项…</translation>
    </message>
    <message>
        <source>Save project as…</source>
        <translation>项目另存为…</translation>
    </message>
    <message>
        <source>Save table as…</source>
        <translation>表格另存为…</translation>
    </message>
    <message>
        <source>Predict another file…</source>
        <translation>预测另一个文件…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Draw classes on a blank canvas</source>
        <translation>在空白画布上画类别</translation>
    </message>
    <message>
        <source>Draw a curve on a blank canvas</source>
        <translation>在空白画布上画曲线</translation>
    </message>
    <message>
        <source>Dashboard…</source>
        <translation>仪表板…</translation>
    </message>
    <message>
        <source>History as CSV…</source>
        <translation>训练历史（CSV）…</translation>
    </message>
    <message>
        <source>Weights as CSV…</source>
        <translation>权重（CSV）…</translation>
    </message>
    <message>
        <source>scikit-learn script…</source>
        <translation>scikit-learn 脚本…</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Copy dashboard</source>
        <translation>复制仪表板</translation>
    </message>
    <message>
        <source>Copy equation</source>
        <translation>复制方程</translation>
    </message>
    <message>
        <source>Copy equation as LaTeX</source>
        <translation>复制方程（LaTeX）</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>Drawing tool</source>
        <translation>绘制工具</translation>
    </message>
    <message>
        <source>Select nothing</source>
        <translation>取消选择</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>前进一步</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>后退一步</translation>
    </message>
    <message>
        <source>One epoch forward</source>
        <translation>前进一轮</translation>
    </message>
    <message>
        <source>One epoch back</source>
        <translation>后退一轮</translation>
    </message>
    <message>
        <source>Back to the start</source>
        <translation>回到起点</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>加快</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>减慢</translation>
    </message>
    <message>
        <source>Raise the main parameter</source>
        <translation>增大主参数</translation>
    </message>
    <message>
        <source>Lower the main parameter</source>
        <translation>减小主参数</translation>
    </message>
    <message>
        <source>Pin this run to compare</source>
        <translation>固定本次运行以便对比</translation>
    </message>
    <message>
        <source>Unpin all</source>
        <translation>全部取消固定</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Fit to the points</source>
        <translation>显示全部点</translation>
    </message>
    <message>
        <source>Equal aspect</source>
        <translation>等比例坐标轴</translation>
    </message>
    <message>
        <source>Scaled units</source>
        <translation>使用缩放后的单位</translation>
    </message>
    <message>
        <source>Swap the axes</source>
        <translation>交换坐标轴</translation>
    </message>
    <message>
        <source>Best pairs…</source>
        <translation>最佳组合…</translation>
    </message>
    <message>
        <source>Principal components</source>
        <translation>主成分</translation>
    </message>
    <message>
        <source>Slice sliders</source>
        <translation>切片滑块</translation>
    </message>
    <message>
        <source>Train on these axes only</source>
        <translation>只用坐标轴上的特征训练</translation>
    </message>
    <message>
        <source>Notes on the data…</source>
        <translation>数据说明…</translation>
    </message>
    <message>
        <source>Side view</source>
        <translation>侧边视图</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation>深色主题</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>课程(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>About this model</source>
        <translation>关于此模型</translation>
    </message>
    <message>
        <source>Using the plot</source>
        <translation>图形操作</translation>
    </message>
    <message>
        <source>Click to ask the model. Drag to pan, turn the wheel to zoom, and double-click to fit. Drag with Shift to select rows.</source>
        <translation>单击可让模型预测。拖动可平移，滚轮可缩放，双击可显示全部点。按住 Shift 拖动可选中行。</translation>
    </message>
    <message>
        <source>Tab reaches every plot. There the arrow keys move the pointer, Enter clicks, and Shift with an arrow pans.</source>
        <translation>用 Tab 键可切换到每幅图。在图中，方向键移动指针，Enter 键单击，Shift 加方向键平移。</translation>
    </message>
    <message>
        <source>Right-click any plot to copy or save it.</source>
        <translation>右键单击任意一幅图，即可复制或保存。</translation>
    </message>
    <message>
        <source>About Separatrix</source>
        <translation>关于 Separatrix</translation>
    </message>
    <message>
        <source>Watch a model learn. Free software under the GNU GPL, version 3 or later, built on Qt, QCustomPlot and Eigen.</source>
        <translation>看模型如何学习。本程序是自由软件，遵循 GNU GPL 第 3 版或更新版本，基于 Qt、QCustomPlot 和 Eigen 构建。</translation>
    </message>
    <message>
        <source>The iris table is by Fisher and Anderson, the wine table by Forina and others, and the diabetes table by Efron, Hastie, Johnstone and Tibshirani.</source>
        <translation>鸢尾花数据来自 Fisher 和 Anderson，葡萄酒数据来自 Forina 等人，糖尿病数据来自 Efron、Hastie、Johnstone 和 Tibshirani。</translation>
    </message>
    <message>
        <source>Built-in and generated tables, and a blank canvas.</source>
        <translation>内置和生成的表格，以及空白画布。</translation>
    </message>
    <message>
        <source>Checking the fit…</source>
        <translation>正在检查拟合…</translation>
    </message>
    <message>
        <source>earlier run</source>
        <translation>之前的训练</translation>
    </message>
    <message>
        <source>Your edits to rows were set aside. Undo brings them back.</source>
        <translation>对各行的编辑已搁置，撤销即可恢复。</translation>
    </message>
    <message>
        <source>Discard it</source>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>step</source>
        <translation>步</translation>
    </message>
    <message>
        <source>baseline %1</source>
        <translation>基线 %1</translation>
    </message>
    <message>
        <source>%1 %2 of at most %3</source>
        <translation>%1 %2 / 至多 %3</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Dividing by the curvature H aims straight at the exact solution. One step with η = 1 would reach it; playing takes smaller ones, to show the way.</source>
        <translation>除以曲率 H 后，每一步都直指精确解。η = 1 时一步即可到达；播放时取较小的步长，以展示过程。</translation>
    </message>
    <message>
        <source>Gaps in “%1” (%3) are filled with the training median, %2.</source>
        <translation>“%1”中的缺失值（%3 处）已用训练集中位数 %2 填补。</translation>
    </message>
    <message>
        <source>Gaps in “%1” (%2) form a category of their own.</source>
        <translation>“%1”中的缺失值（%2 处）自成一类。</translation>
    </message>
    <message>
        <source>Gaps in “%1” (%2) are filled with the training median.</source>
        <translation>“%1”中的缺失值（%2 处）已用训练集中位数填补。</translation>
    </message>
    <message>
        <source>--plot %1 does not apply to the model %2 on this table.</source>
        <translation>--plot %1 不适用于此表格上的模型 %2。</translation>
    </message>
    <message>
        <source>not trained yet</source>
        <translation>尚未训练</translation>
    </message>
    <message>
        <source>Arranging the rows…</source>
        <translation>正在排布各行…</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Two columns</source>
        <translation>两列</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>平面</translation>
    </message>
    <message>
        <source>Atlas, by the model</source>
        <translation>图谱（按模型）</translation>
    </message>
    <message>
        <source>Atlas, by the features</source>
        <translation>图谱（按特征）</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>特征对</translation>
    </message>
    <message>
        <source>Hold the other features still, instead of letting them follow the data.</source>
        <translation>固定其他特征，而不是让它们随数据变化。</translation>
    </message>
    <message>
        <source>Projection</source>
        <translation>投影</translation>
    </message>
    <message>
        <source>How many features become two axes. Auto takes the simplest picture that is true to the model.</source>
        <translation>把多个特征变成两条坐标轴的方式。“自动”会选择忠实于模型的最简单的图。</translation>
    </message>
    <message>
        <source>Add on two columns</source>
        <translation>在两列上添加</translation>
    </message>
    <message>
        <source>Rows can be added and moved only where the axes are columns.</source>
        <translation>只有坐标轴是列时，才能添加和移动行。</translation>
    </message>
    <message>
        <source>Drawing pad</source>
        <translation>手写板</translation>
    </message>
    <message>
        <source>Draw a picture here to ask the model about it.</source>
        <translation>在这里画一幅图，让模型来判断。</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Wipe the pad.</source>
        <translation>擦净手写板。</translation>
    </message>
    <message>
        <source>draw here</source>
        <translation>在此书写</translation>
    </message>
    <message>
        <source>the model sees</source>
        <translation>模型所见</translation>
    </message>
    <message>
        <source>far outside</source>
        <translation>远在图外</translation>
    </message>
    <message>
        <source>A first look, while the rows are being arranged.</source>
        <translation>正在排布各行，先看个大概。</translation>
    </message>
    <message>
        <source>The map agrees with the model on %1 of the rows.</source>
        <translation>此图在 %1 的行上与模型一致。</translation>
    </message>
    <message>
        <source>The map shows %1 of the variation in the predictions.</source>
        <translation>此图反映了预测值 %1 的变化。</translation>
    </message>
    <message>
        <source>Row %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>Click to select this row.</source>
        <translation>点击以选中此行。</translation>
    </message>
    <message>
        <source>No test row is wrong.</source>
        <translation>没有判错的测试行。</translation>
    </message>
    <message>
        <source>No training row is wrong.</source>
        <translation>没有判错的训练行。</translation>
    </message>
    <message>
        <source>Click for the other %1.</source>
        <translation>点击查看其余 %1 个。</translation>
    </message>
    <message>
        <source>Rows whose pixel disagrees with the model: %1</source>
        <translation>所在像素与模型不一致的行：%1</translation>
    </message>
    <message>
        <source>Select rows that the map misstates</source>
        <translation>选中图与模型不一致的行</translation>
    </message>
    <message>
        <source>Show a true picture</source>
        <translation>显示忠实的图</translation>
    </message>
    <message>
        <source>The digits are by Alpaydin and Kaynak, and the breast cancer table by Wolberg, Street and Mangasarian, both under CC BY 4.0.</source>
        <translation>手写数字表来自 Alpaydin 和 Kaynak，乳腺癌表来自 Wolberg、Street 和 Mangasarian，均采用 CC BY 4.0 许可。</translation>
    </message>
    <message>
        <source>This projection hides most of what the model does: its map is little better than a blank one (--axes auto).</source>
        <translation>这种投影掩盖了模型的大部分行为：它的图比空白图好不了多少（--axes auto）。</translation>
    </message>
    <message>
        <source>--axes is “%1”, but must be auto, pca, plane, atlas, feature-atlas, or two of these as X,Y: %2.</source>
        <translation>--axes 为“%1”，但必须是 auto、pca、plane、atlas、feature-atlas，或以 X,Y 形式给出以下两项：%2。</translation>
    </message>
    <message>
        <source>--axes %1 needs more than two features. This table&apos;s own columns show the whole model.</source>
        <translation>--axes %1 需要两个以上的特征。此表自身的列就能显示整个模型。</translation>
    </message>
    <message>
        <source>--hold applies only to two columns (--axes X,Y).</source>
        <translation>--hold 只适用于两列（--axes X,Y）。</translation>
    </message>
    <message>
        <source>--positions needs the main plot, which --plot %1 does not have.</source>
        <translation>--positions 需要主图，而 --plot %1 没有主图。</translation>
    </message>
    <message>
        <source>An atlas arranged by the model, which widens the gaps.</source>
        <translation>按模型排布的图谱，间隔因此被拉大。</translation>
    </message>
    <message>
        <source>An atlas arranged by the features alone.</source>
        <translation>仅按特征排布的图谱。</translation>
    </message>
    <message>
        <source>A plane aimed by the model.</source>
        <translation>由模型确定方向的平面。</translation>
    </message>
    <message>
        <source>Other features follow the data.</source>
        <translation>其他特征随数据变化。</translation>
    </message>
    <message>
        <source>the direction that the model uses most</source>
        <translation>模型最倚重的方向</translation>
    </message>
    <message>
        <source>its second direction</source>
        <translation>其次的方向</translation>
    </message>
    <message>
        <source>the widest spread that is left</source>
        <translation>余下方向中最分散的一个</translation>
    </message>
    <message>
        <source>Breast cancer</source>
        <translation>乳腺癌</translation>
    </message>
    <message>
        <source>Handwritten digits</source>
        <translation>手写数字</translation>
    </message>
    <message>
        <source>Slack</source>
        <translation>余量</translation>
    </message>
    <message>
        <source>How far past halfway a threshold stands, so that a value exactly halfway goes left however it is rounded.</source>
        <translation>阈值超出中点的幅度，使恰在中点的值无论如何舍入都走向左侧。</translation>
    </message>
    <message>
        <source>go back to the start</source>
        <translation>回到起点</translation>
    </message>
    <message>
        <source>solved exactly</source>
        <translation>已精确求解</translation>
    </message>
    <message>
        <source>scoring…</source>
        <translation>正在评分…</translation>
    </message>
    <message>
        <source>at %1 %2:</source>
        <translation>截至%1 %2：</translation>
    </message>
    <message>
        <source>“%1” exists already. Replace it?</source>
        <translation>“%1”已存在。要替换吗？</translation>
    </message>
    <message>
        <source>Use the step on show, not the result</source>
        <translation>使用当前显示的步，而非最终结果</translation>
    </message>
    <message>
        <source>Δw is how far w − η·g has moved since the last step.</source>
        <translation>Δw 是 w − η·g 自上一步以来的变化量。</translation>
    </message>
    <message>
        <source>η is halved until the objective falls.</source>
        <translation>η 不断减半，直到目标函数下降。</translation>
    </message>
    <message>
        <source>g by calculus</source>
        <translation>g（求导）</translation>
    </message>
    <message>
        <source>g by nudging</source>
        <translation>g（差分）</translation>
    </message>
    <message>
        <source>Balancing</source>
        <translation>平衡方式</translation>
    </message>
    <message>
        <source>With balanced classes, whether each is drawn equally often or its rows are weighted.</source>
        <translation>平衡类别时，是等概率抽取各类别，还是给各行加权。</translation>
    </message>
    <message>
        <source>for the intercept %1</source>
        <translation>截距为 %1</translation>
    </message>
    <message>
        <source>L1 pull</source>
        <translation>L1 收缩</translation>
    </message>
    <message>
        <source>This run diverged, so it has no result. Train it again with a lower learning rate.</source>
        <translation>这次训练已发散，没有结果。请降低学习率后重新训练。</translation>
    </message>
    <message>
        <source>In “%1”, “%2” is read as the trained label “%3”.</source>
        <translation>在“%1”中，“%2”被读作训练时的标签“%3”。</translation>
    </message>
    <message>
        <source>This project was saved by a newer Separatrix: it uses “%1”. Update the program to open it.</source>
        <translation>此项目由更新版本的 Separatrix 保存：它用到了“%1”。请更新程序后再打开。</translation>
    </message>
    <message>
        <source>This project&apos;s model was saved with a loss of %1, but now gives %2, so it was not opened.</source>
        <translation>此项目的模型保存时损失为 %1，现在却是 %2，因此未予打开。</translation>
    </message>
    <message>
        <source>--%1 and --%2 both name “%3”. Give each output its own name.</source>
        <translation>--%1 和 --%2 都指向“%3”。请给每个输出各起一个名字。</translation>
    </message>
    <message>
        <source>“%1” was changed by another window or program, so it was not saved. Use “Save project as” to keep both or to replace it.</source>
        <translation>“%1”已被另一个窗口或程序修改，因此没有保存。请用“项目另存为”保留两份，或将其替换。</translation>
    </message>
    <message>
        <source>No recovery copy can be kept, so save your work yourself. %1</source>
        <translation>无法保留恢复副本，请自行保存。%1</translation>
    </message>
    <message>
        <source>The window needs a display, and none could be opened. Commands such as “separatrix fit FILE” need none; see --help.</source>
        <translation>窗口需要显示设备，但无法打开。“separatrix fit FILE”等命令不需要显示设备；参见 --help。</translation>
    </message>
    <message>
        <source>%1 repeats far from the other values in %2. If it stands for a missing value, treat it as one (--missing-in &apos;%3&apos;).</source>
        <translation>在 %2 中，%1 反复出现且远离其他值。如果它表示缺失值，请按缺失值处理（--missing-in &apos;%3&apos;）。</translation>
    </message>
    <message>
        <source>“%1” was cut short by another program while it was being read. Open it again.</source>
        <translation>“%1”在读取过程中被另一个程序截短。请重新打开。</translation>
    </message>
    <message>
        <source>--missing-in has “%1”, but takes COLUMN=VALUE with one of these columns: %2.</source>
        <translation>--missing-in 给的是“%1”，但应为 COLUMN=VALUE，列名取自：%2。</translation>
    </message>
    <message>
        <source>Training stalled at epoch %1 with a loss above that of a constant answer: its steps overshoot. Try a lower learning rate, such as %2.</source>
        <translation>训练在第 %1 轮停滞，损失比恒定答案还高：步子迈得过大。请尝试更低的学习率，例如 %2。</translation>
    </message>
    <message>
        <source>stalled</source>
        <translation>已停滞</translation>
    </message>
    <message>
        <source>The L1 pull then moves each weight towards zero by η·λ/n, and no further.</source>
        <translation>随后 L1 收缩把每个权重向零移动 η·λ/n，到零为止。</translation>
    </message>
    <message>
        <source>%1 while solving</source>
        <translation>求解途中的%1</translation>
    </message>
    <message>
        <source>Rows in this step: %1. g is their mean gradient.</source>
        <translation>本步的行数：%1。g 是它们的平均梯度。</translation>
    </message>
    <message>
        <source>In the units of the screen. The view is laid out anew for it.</source>
        <translation>以屏幕上的单位计。视图会按此重新排布。</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>倍率</translation>
    </message>
    <message>
        <source>Pixels for each unit: 1 is as on the screen, and 2 is sharp in print.</source>
        <translation>每个单位的像素数：1 与屏幕相同，2 适合打印。</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒数</translation>
    </message>
    <message>
        <source>How long the animation takes to play.</source>
        <translation>动画播放一遍所用的时间。</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>图注</translation>
    </message>
    <message>
        <source>Names the table, the model, its settings and the step under the figure.</source>
        <translation>在图下注明表格、模型、设置和步数。</translation>
    </message>
    <message>
        <source>%1 × %2 pixels</source>
        <translation>%1 × %2 像素</translation>
    </message>
    <message>
        <source>Show each</source>
        <translation>逐条显示</translation>
    </message>
    <message>
        <source>%1, %2 to check</source>
        <translation>%1，其中 %2 条需留意</translation>
    </message>
    <message>
        <source>Worth checking</source>
        <translation>需留意</translation>
    </message>
    <message>
        <source>Guessed</source>
        <translation>推测</translation>
    </message>
    <message>
        <source>Routine</source>
        <translation>常规</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>this step</source>
        <translation>本步</translation>
    </message>
    <message>
        <source>margin</source>
        <translation>间隔</translation>
    </message>
    <message>
        <source>neighbours</source>
        <translation>近邻</translation>
    </message>
    <message>
        <source>weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>newest cut</source>
        <translation>最新的切分</translation>
    </message>
    <message>
        <source>1 and 2 deviations</source>
        <translation>1 倍和 2 倍标准差</translation>
    </message>
    <message>
        <source>boundary</source>
        <translation>边界</translation>
    </message>
    <message>
        <source>residual</source>
        <translation>残差</translation>
    </message>
    <message>
        <source>asked</source>
        <translation>所问之处</translation>
    </message>
    <message>
        <source>One neuron&apos;s response: teal is low, brown is high.</source>
        <translation>单个神经元的响应：青色为低，棕色为高。</translation>
    </message>
    <message>
        <source>Save animation…</source>
        <translation>保存动画…</translation>
    </message>
    <message>
        <source>Put on the stage alone</source>
        <translation>单独放到主区</translation>
    </message>
    <message>
        <source>Put beside the map</source>
        <translation>放到主图旁边</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Which of the many inputs to show.</source>
        <translation>显示众多输入中的哪一部分。</translation>
    </message>
    <message>
        <source>Inputs %1 to %2</source>
        <translation>输入 %1 至 %2</translation>
    </message>
    <message>
        <source>Send back to the side</source>
        <translation>放回侧栏</translation>
    </message>
    <message>
        <source>View on the stage</source>
        <translation>主区的视图</translation>
    </message>
    <message>
        <source>The view on the stage. Page Down and Page Up go through them all.</source>
        <translation>主区的视图。用 Page Down 和 Page Up 依次切换。</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>主图</translation>
    </message>
    <message>
        <source>Show the map beside this view.</source>
        <translation>在此视图旁显示主图。</translation>
    </message>
    <message>
        <source>positive</source>
        <translation>正</translation>
    </message>
    <message>
        <source>negative</source>
        <translation>负</translation>
    </message>
    <message>
        <source>The rows that are counted.</source>
        <translation>参与计数的行。</translation>
    </message>
    <message>
        <source>perfect</source>
        <translation>完全准确</translation>
    </message>
    <message>
        <source>Wrong test rows, the surest first</source>
        <translation>判错的测试行，最有把握的在前</translation>
    </message>
    <message>
        <source>Wrong training rows, the surest first</source>
        <translation>判错的训练行，最有把握的在前</translation>
    </message>
    <message>
        <source>actual → predicted</source>
        <translation>实际 → 预测</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>错例</translation>
    </message>
    <message>
        <source>%1 of %2 terms survive</source>
        <translation>%2 个项中保留 %1 个</translation>
    </message>
    <message>
        <source>chance</source>
        <translation>随机猜测</translation>
    </message>
    <message>
        <source>best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>1 row</source>
        <translation>1 行</translation>
    </message>
    <message>
        <source>splits further; zoom in</source>
        <translation>还有切分；请放大</translation>
    </message>
    <message>
        <source>splits further</source>
        <translation>还有切分</translation>
    </message>
    <message>
        <source>Each pixel&apos;s weight</source>
        <translation>每个像素的权重</translation>
    </message>
    <message>
        <source>As pictures</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>What is on the stage…</source>
        <translation>主区的内容…</translation>
    </message>
    <message>
        <source>Animated GIF of the stage…</source>
        <translation>主区的 GIF 动画…</translation>
    </message>
    <message>
        <source>Animated GIF of the dashboard…</source>
        <translation>整个面板的 GIF 动画…</translation>
    </message>
    <message>
        <source>Copy what is on the stage</source>
        <translation>复制主区的内容</translation>
    </message>
    <message>
        <source>Train to the end</source>
        <translation>训练到底</translation>
    </message>
    <message>
        <source>V puts a view beside the map, and Shift+V alone on the stage. F11 presents.</source>
        <translation>按 V 把视图放到主图旁边，按 Shift+V 单独放到主区。按 F11 演示。</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Stop presenting (F11)</source>
        <translation>退出演示 (F11)</translation>
    </message>
    <message>
        <source>Put beside the map, or send back</source>
        <translation>放到主图旁边，或放回</translation>
    </message>
    <message>
        <source>Put on the stage alone, or send back</source>
        <translation>单独放到主区，或放回</translation>
    </message>
    <message>
        <source>Next view on the stage</source>
        <translation>主区的下一个视图</translation>
    </message>
    <message>
        <source>Previous view on the stage</source>
        <translation>主区的上一个视图</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>增大文字</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>减小文字</translation>
    </message>
    <message>
        <source>Usual text size</source>
        <translation>默认文字大小</translation>
    </message>
    <message>
        <source>support vector</source>
        <translation>支持向量</translation>
    </message>
    <message>
        <source>Gaps are filled with the training median in %1 columns: %2.</source>
        <translation>%1 列的缺失值用训练中位数填补：%2。</translation>
    </message>
    <message>
        <source>Gaps form a category of their own in %1 columns: %2.</source>
        <translation>%1 列的缺失值自成一类：%2。</translation>
    </message>
    <message>
        <source>Categories that the training rows lack count as none of the known ones, in %1 columns: %2.</source>
        <translation>%1 列含有训练行中没有的类别，视为不属于任何已知类别：%2。</translation>
    </message>
    <message>
        <source>%1 columns are read as numbers, without their units: %2.</source>
        <translation>%1 列去掉单位后按数字读取：%2。</translation>
    </message>
    <message>
        <source>%1 columns are in percent, so 5% is read as 5: %2.</source>
        <translation>%1 列为百分数，5% 读作 5：%2。</translation>
    </message>
    <message>
        <source>In %1 columns a mark is read as grouping thousands: %2.</source>
        <translation>%1 列中的符号按千位分隔符读取：%2。</translation>
    </message>
    <message>
        <source>Words are taken as missing in %1 number columns: %2.</source>
        <translation>%1 个数字列中的文字视为缺失：%2。</translation>
    </message>
    <message>
        <source>%1 columns repeat a name and are renamed: %2.</source>
        <translation>%1 列因重名而改名：%2。</translation>
    </message>
    <message>
        <source>--plot is “%1”, but takes one view, or two as A,B.</source>
        <translation>--plot 为“%1”，但只接受一个视图，或写成 A,B 的两个视图。</translation>
    </message>
    <message>
        <source>--choose does not apply: this view has no choices.</source>
        <translation>--choose 不适用：此视图没有可选项。</translation>
    </message>
    <message>
        <source>Products unscaled</source>
        <translation>乘积不缩放</translation>
    </message>
    <message>
        <source>Balanced</source>
        <translation>类别均衡</translation>
    </message>
    <message>
        <source>Predictions</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>At least %1 × %2 pixels</source>
        <translation>至少 %1 × %2 像素</translation>
    </message>
    <message>
        <source>Another table was opened meanwhile, so “%1” was not saved.</source>
        <translation>期间打开了另一个表格，因此未保存“%1”。</translation>
    </message>
    <message>
        <source>Agreement with the model: %1</source>
        <translation>与模型的一致度：%1</translation>
    </message>
    <message>
        <source>Zoom out fully</source>
        <translation>缩回全貌</translation>
    </message>
    <message>
        <source>Score by parameter</source>
        <translation>得分随参数变化</translation>
    </message>
    <message>
        <source>(%1 has another loss)</source>
        <translation>（%1 的损失不同）</translation>
    </message>
    <message>
        <source>Each step takes the rows of one class, fits a bell curve to each number and counts the levels of each category.</source>
        <translation>每一步取一个类别的行，为每个数值列拟合一条钟形曲线，并统计每个分类列各取值的次数。</translation>
    </message>
    <message>
        <source>Fits a bell curve to each class and counts its categories, then gives a point to the class under which it is most likely, allowing for how common each is. There is nothing to iterate. It does well where each class is one blob, and badly where it is not.</source>
        <translation>为每个类别拟合一条钟形曲线并统计其分类取值，再结合各类别的常见程度，把一个点判给最可能的类别。无需迭代。每个类别聚成一团时效果好，否则效果差。</translation>
    </message>
    <message>
        <source>H⁻¹ is estimated from how the slopes changed over the last steps.</source>
        <translation>H⁻¹ 由最近几步中斜率的变化估计得到。</translation>
    </message>
    <message>
        <source>The model is the average of w over every row visited so far.</source>
        <translation>模型取迄今访问每一行时 w 的平均值。</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>取平均</translation>
    </message>
    <message>
        <source>Predict with the average of all the weights so far, which settles even where no line separates the classes.</source>
        <translation>用迄今所有权重的平均值来预测；即使没有直线能分开各类别，它也会稳定下来。</translation>
    </message>
    <message>
        <source>Categories</source>
        <translation>分类列</translation>
    </message>
    <message>
        <source>Whether a category is counted by its levels, or each of its indicators is taken as a number.</source>
        <translation>分类列是按取值计数，还是把每个指示变量当作数值。</translation>
    </message>
    <message>
        <source>Bins</source>
        <translation>分箱数</translation>
    </message>
    <message>
        <source>Into how many ranges each number is cut. Splits fall between them.</source>
        <translation>每个数值列切成多少个区间。划分点落在区间之间。</translation>
    </message>
    <message>
        <source>Newton&apos;s method and L-BFGS need a smooth objective, which the L1 penalty is not. Choose another optimizer.</source>
        <translation>牛顿法和 L-BFGS 需要光滑的目标函数，而 L1 惩罚不光滑。请选择其他优化器。</translation>
    </message>
    <message>
        <source>Whole groups of %1</source>
        <translation>按 %1 整组</translation>
    </message>
    <message>
        <source>Latest by %1</source>
        <translation>按 %1 最新</translation>
    </message>
    <message>
        <source>A random share of each class, the end of the file, the latest rows, or whole groups.</source>
        <translation>每类随机抽取一部分、文件末尾、最新的行，或整组。</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>工作表</translation>
    </message>
    <message>
        <source>Which of the file&apos;s tables to read.</source>
        <translation>读取文件中的哪个表格。</translation>
    </message>
    <message>
        <source>Fit the logarithm</source>
        <translation>拟合对数</translation>
    </message>
    <message>
        <source>Suits a skewed target, such as a price. Predictions and scores stay in the file&apos;s units.</source>
        <translation>适合价格等偏斜的目标。预测和得分仍用文件中的单位。</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>In which order a date such as 01/02/03 has its parts.</source>
        <translation>01/02/03 这样的日期中各部分的顺序。</translation>
    </message>
    <message>
        <source>Day, month, year</source>
        <translation>日、月、年</translation>
    </message>
    <message>
        <source>Month, day, year</source>
        <translation>月、日、年</translation>
    </message>
    <message>
        <source>Year, month, day</source>
        <translation>年、月、日</translation>
    </message>
    <message>
        <source>test: %1</source>
        <translation>测试：%1</translation>
    </message>
    <message>
        <source>latest rows</source>
        <translation>最新的行</translation>
    </message>
    <message>
        <source>The baseline is the accuracy of always guessing the commonest class. A range in brackets is a 95% interval.</source>
        <translation>基线是总猜最常见类别时的准确率。括号中的范围是 95% 区间。</translation>
    </message>
    <message>
        <source>Which column should be predicted? The guess is “%1”.</source>
        <translation>要预测哪一列？目前猜测是“%1”。</translation>
    </message>
    <message>
        <source>Train without it</source>
        <translation>去掉它再训练</translation>
    </message>
    <message>
        <source>Train without them</source>
        <translation>去掉它们再训练</translation>
    </message>
    <message>
        <source>Test on the latest rows</source>
        <translation>用最新的行测试</translation>
    </message>
    <message>
        <source>date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Dates or times</source>
        <translation>日期或时间</translation>
    </message>
    <message>
        <source>Free text</source>
        <translation>自由文本</translation>
    </message>
    <message>
        <source>Predict it (target)</source>
        <translation>预测它（目标）</translation>
    </message>
    <message>
        <source>Learn from it (feature)</source>
        <translation>从它学习（特征）</translation>
    </message>
    <message>
        <source>Ignore it</source>
        <translation>忽略它</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>That is the logarithm. In the file&apos;s units it is %1.</source>
        <translation>这是对数。按文件中的单位为 %1。</translation>
    </message>
    <message>
        <source>Latest in time</source>
        <translation>时间最新的行</translation>
    </message>
    <message>
        <source>The rows form a series in time, so a random split flatters the model: %1 on rows between its training rows, but %2 on the latest ones (--split time).</source>
        <translation>这些行构成时间序列，随机划分会高估模型：在夹于训练行之间的行上为 %1，在最新的行上却为 %2（--split time）。</translation>
    </message>
    <message>
        <source>The file is damaged or incomplete: %1. Download or save it again.</source>
        <translation>文件已损坏或不完整：%1。请重新下载或保存。</translation>
    </message>
    <message>
        <source>Unpacked, the table is larger than the limit of 2 GiB.</source>
        <translation>解压后的表格超过 2 GiB 的上限。</translation>
    </message>
    <message>
        <source>The file is protected by a password. Save a copy without one.</source>
        <translation>文件有密码保护。请另存一份不带密码的副本。</translation>
    </message>
    <message>
        <source>There is no sheet “%1”. The sheets are %2.</source>
        <translation>没有工作表“%1”。现有的工作表是 %2。</translation>
    </message>
    <message>
        <source>--sheet applies only to a workbook, or to an archive of several tables.</source>
        <translation>--sheet 只适用于工作簿或含多个表格的压缩包。</translation>
    </message>
    <message>
        <source>The sheet “%1” is empty.</source>
        <translation>工作表“%1”是空的。</translation>
    </message>
    <message>
        <source>%1 files are not read. Convert this one to CSV, for example with pandas: %2(FILE).to_csv(NEW, index=False).</source>
        <translation>无法读取 %1 文件。请先转换为 CSV，例如用 pandas：%2(FILE).to_csv(NEW, index=False)。</translation>
    </message>
    <message>
        <source>%1 files are not read. Export the table as CSV from the program that made it.</source>
        <translation>无法读取 %1 文件。请在生成它的程序中将表格导出为 CSV。</translation>
    </message>
    <message>
        <source>%1 workbooks are not read. Open this one in a spreadsheet program and save it as .xlsx.</source>
        <translation>无法读取 %1 工作簿。请用电子表格程序打开并另存为 .xlsx。</translation>
    </message>
    <message>
        <source>%1 archives are not read. Unpack this one and open the table inside.</source>
        <translation>无法读取 %1 压缩包。请先解压，再打开其中的表格。</translation>
    </message>
    <message>
        <source>This is a document (%1), not a table. Copy its cells and paste them into the window.</source>
        <translation>这是文档（%1），不是表格。请复制其中的单元格并粘贴到窗口中。</translation>
    </message>
    <message>
        <source>This is a picture (%1), not a table.</source>
        <translation>这是图片（%1），不是表格。</translation>
    </message>
    <message>
        <source>This is a web page (HTML), not a table. Download the raw file, or copy the cells and paste them into the window.</source>
        <translation>这是网页（HTML），不是表格。请下载原始文件，或复制单元格并粘贴到窗口中。</translation>
    </message>
    <message>
        <source>This is a Git LFS pointer, not the table itself. Fetch that with “git lfs pull”.</source>
        <translation>这是 Git LFS 指针，不是表格本身。请用“git lfs pull”获取表格。</translation>
    </message>
    <message>
        <source>Line %1 declares “%2” as “%3”. Only numeric, nominal, string and date attributes are read.</source>
        <translation>第 %1 行将“%2”声明为“%3”。只能读取 numeric、nominal、string 和 date 属性。</translation>
    </message>
    <message>
        <source>Line %1 does not have one value for each of the %2 attributes.</source>
        <translation>第 %1 行的值与 %2 个属性不是一一对应。</translation>
    </message>
    <message>
        <source>Line %1 has “%2” where a sparse row needs the next column&apos;s index and its value.</source>
        <translation>第 %1 行有“%2”，而稀疏行在此处应为下一列的序号及其值。</translation>
    </message>
    <message>
        <source>The sheet “%1” is read. The others are %2 (--sheet).</source>
        <translation>读取的是工作表“%1”。其余的是 %2（--sheet）。</translation>
    </message>
    <message>
        <source>Formulas saved without their values, taken as missing: %1. Open the workbook in a spreadsheet program and save it again.</source>
        <translation>未保存计算结果的公式按缺失处理：%1 个。请用电子表格程序打开工作簿并重新保存。</translation>
    </message>
    <message>
        <source>Some rows have a weight, which is not used: every row counts once.</source>
        <translation>部分行带有权重，但并未使用：每行都只计一次。</translation>
    </message>
    <message>
        <source>“%1” holds “%2”, which its declaration does not list.</source>
        <translation>“%1”含有其声明中未列出的“%2”。</translation>
    </message>
    <message>
        <source>Regression needs numbers, but “%1” holds labels. If they are amounts, change its kind (--kind COLUMN=number).</source>
        <translation>回归需要数值，但“%1”是标签。如果它们是数量，请更改其类型（--kind COLUMN=number）。</translation>
    </message>
    <message>
        <source>The target is guessed to be “%1”, but could also be %2 (--target).</source>
        <translation>目标猜测为“%1”，但也可能是 %2（--target）。</translation>
    </message>
    <message>
        <source>“%1” has %2 categories. The %3 commonest stay apart, and the rest are pooled.</source>
        <translation>“%1”有 %2 个类别。最常见的 %3 个单独保留，其余的合并。</translation>
    </message>
    <message>
        <source>Dates give their position in time, in days from 1970: %1.</source>
        <translation>日期以自 1970 年起的天数表示其时间位置：%1。</translation>
    </message>
    <message>
        <source>Taken from dates, as categories: %1.</source>
        <translation>从日期中提取的类别：%1。</translation>
    </message>
    <message>
        <source>A split by time needs a column of dates or numbers (--split time:COLUMN). For rows that stand in order, hold out the last ones (--split tail).</source>
        <translation>按时间划分需要一列日期或数值（--split time:COLUMN）。若各行已按顺序排列，可留出最后的行（--split tail）。</translation>
    </message>
    <message>
        <source>“%1” has just one value, so the rows cannot be split by it.</source>
        <translation>“%1”只有一个值，无法据此划分各行。</translation>
    </message>
    <message>
        <source>“%1” is %2 in row %3, and only positive numbers have a logarithm.</source>
        <translation>“%1”在第 %3 行为 %2，而只有正数才有对数。</translation>
    </message>
    <message>
        <source>“%1” holds classes, which have no logarithm.</source>
        <translation>“%1”是类别，没有对数。</translation>
    </message>
    <message>
        <source>A few large values of “%1” will dominate the fit. Its logarithm is spread more evenly (--log-target yes).</source>
        <translation>“%1”的少数大值会主导拟合。其对数分布得更均匀（--log-target yes）。</translation>
    </message>
    <message>
        <source>“%1” gives the target away: it reproduces “%2”, and the other columns do not come near. The scores say little unless it is known beforehand.</source>
        <translation>“%1”泄露了目标：它能还原“%2”，而其他列远远不能。除非事先就能知道它，否则得分说明不了什么。</translation>
    </message>
    <message>
        <source>%1 gives the target away: it equals “%2”, and the other columns do not come near. The scores say little unless these are known beforehand.</source>
        <translation>%1 泄露了目标：它等于“%2”，而其他列远远不能还原目标。除非事先就能知道这些列，否则得分说明不了什么。</translation>
    </message>
    <message>
        <source>Cells that are no dates, taken as missing in “%1”: %2, the first being “%3” on line %4.</source>
        <translation>“%1”中不是日期的单元格按缺失处理：%2 个，第一个是第 %4 行的“%3”。</translation>
    </message>
    <message>
        <source>“%1” holds codes, such as “%2”, so it is a category.</source>
        <translation>“%1”是“%2”这样的代码，因此作为类别。</translation>
    </message>
    <message>
        <source>“%1” cannot be read as dates: it holds “%2”.</source>
        <translation>“%1”无法按日期读取：其中有“%2”。</translation>
    </message>
    <message>
        <source>“%1” cannot be read as numbers: it holds “%2”.</source>
        <translation>“%1”无法按数值读取：其中有“%2”。</translation>
    </message>
    <message>
        <source>Cells of “%1” that are no numbers, taken as missing: %2.</source>
        <translation>“%1”中不是数值的单元格按缺失处理：%2 个。</translation>
    </message>
    <message>
        <source>--kind has “%1”, but takes COLUMN=number, category, date or text, with one of these columns: %2.</source>
        <translation>--kind 的值是“%1”，但应为 COLUMN=number、category、date 或 text，列名为以下之一：%2。</translation>
    </message>
    <message>
        <source>%1 folds need at least as many groups among the training rows; there are %2.</source>
        <translation>%1 折交叉验证要求训练行中至少有同样多的组；现有 %2 组。</translation>
    </message>
    <message>
        <source>The model also knows each date&apos;s place in the calendar.</source>
        <translation>模型还知道每个日期在日历中的位置。</translation>
    </message>
    <message>
        <source>it ends too soon</source>
        <translation>文件提前结束</translation>
    </message>
    <message>
        <source>archives are nested too deeply</source>
        <translation>压缩包嵌套过深</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>缺少 %1</translation>
    </message>
    <message>
        <source>a cell lies outside its sheet</source>
        <translation>有单元格位于工作表之外</translation>
    </message>
    <message>
        <source>a cell&apos;s text is missing</source>
        <translation>缺少单元格的文本</translation>
    </message>
    <message>
        <source>The archive&apos;s table “%1” is read. The others are %2 (--sheet).</source>
        <translation>读取的是压缩包中的表格“%1”。其余的是 %2（--sheet）。</translation>
    </message>
    <message>
        <source>The last row holds the sums of the others, so it is left blank.</source>
        <translation>最后一行是其他各行之和，因此留空。</translation>
    </message>
    <message>
        <source>Judge by</source>
        <translation>评价指标</translation>
    </message>
    <message>
        <source>The score in the charts and the status line, and by which Tune and Compare choose.</source>
        <translation>图表和状态栏显示的得分，也是“调参”和“对比”的选择依据。</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>The probability from which the second class is predicted. Empty the box for the model&apos;s own.</source>
        <translation>概率达到此值即预测为第二类。清空则使用模型自己的阈值。</translation>
    </message>
    <message>
        <source>accuracy %1, %2</source>
        <translation>准确率 %1，%2</translation>
    </message>
    <message>
        <source>threshold %1</source>
        <translation>阈值 %1</translation>
    </message>
    <message>
        <source>measure</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95% 区间</translation>
    </message>
    <message>
        <source>Predicting “%1”</source>
        <translation>预测“%1”</translation>
    </message>
    <message>
        <source>Always guessing the commonest class has an accuracy of %1.</source>
        <translation>总是猜最常见的类别，准确率为 %1。</translation>
    </message>
    <message>
        <source>Trained on the earlier rows and tested on the latest, it has %1 %2.</source>
        <translation>用较早的行训练、用最新的行测试，%1 为 %2。</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>数据表</translation>
    </message>
    <message>
        <source>%1 rows trained the model, and %2 were held out to test it (%3, seed %4). It learns from %5.</source>
        <translation>%1 行用于训练，%2 行留作测试（%3，随机种子 %4）。模型使用 %5。</translation>
    </message>
    <message>
        <source>All models</source>
        <translation>所有模型</translation>
    </message>
    <message>
        <source>What matters</source>
        <translation>重要性</translation>
    </message>
    <message>
        <source>The worst errors</source>
        <translation>最严重的错误</translation>
    </message>
    <message>
        <source>least change</source>
        <translation>最小改动</translation>
    </message>
    <message>
        <source>The other views of this tab.</source>
        <translation>此标签页的其他视图。</translation>
    </message>
    <message>
        <source>%1 ± standard error</source>
        <translation>%1 ± 标准误</translation>
    </message>
    <message>
        <source>predicted probability</source>
        <translation>预测概率</translation>
    </message>
    <message>
        <source>actual share</source>
        <translation>实际比例</translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation>校准</translation>
    </message>
    <message>
        <source>What is inside it: its weights, its network or its tree.</source>
        <translation>模型的内部：权重、网络或树。</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Which columns matter, how they act, and why one row gets its answer.</source>
        <translation>哪些列重要、如何起作用，以及某一行为何得到这个结果。</translation>
    </message>
    <message>
        <source>How the score depends on the parameters, and on the number of rows.</source>
        <translation>得分如何随参数和行数变化。</translation>
    </message>
    <message>
        <source>The pinned runs, and every model cross-validated.</source>
        <translation>已固定的运行，以及所有模型的交叉验证结果。</translation>
    </message>
    <message>
        <source>The class whose probability is explained.</source>
        <translation>要解释其概率的类别。</translation>
    </message>
    <message>
        <source>The feature along the horizontal axis.</source>
        <translation>横轴上的特征。</translation>
    </message>
    <message>
        <source>validation ± deviation</source>
        <translation>验证 ± 标准差</translation>
    </message>
    <message>
        <source>Pinned runs</source>
        <translation>已固定的运行</translation>
    </message>
    <message>
        <source>The predictions are too large to explain.</source>
        <translation>预测值过大，无法解释。</translation>
    </message>
    <message>
        <source>effect on %1, in %2 rows</source>
        <translation>对%1的影响（%2 行）</translation>
    </message>
    <message>
        <source>low value</source>
        <translation>低值</translation>
    </message>
    <message>
        <source>high value</source>
        <translation>高值</translation>
    </message>
    <message>
        <source>Many rows</source>
        <translation>多行</translation>
    </message>
    <message>
        <source>probability of %1</source>
        <translation>%1 的概率</translation>
    </message>
    <message>
        <source>single rows</source>
        <translation>单行</translation>
    </message>
    <message>
        <source>mean of the rows</source>
        <translation>各行的均值</translation>
    </message>
    <message>
        <source>How it acts</source>
        <translation>如何作用</translation>
    </message>
    <message>
        <source>The column by which the rows are grouped.</source>
        <translation>用于分组的列。</translation>
    </message>
    <message>
        <source>all: %1</source>
        <translation>全部：%1</translation>
    </message>
    <message>
        <source>under %1 rows</source>
        <translation>不足 %1 行</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>shuffled column</source>
        <translation>打乱的列</translation>
    </message>
    <message>
        <source>%1 lost</source>
        <translation>%1 的下降</translation>
    </message>
    <message>
        <source>%1 added</source>
        <translation>%1 的增加</translation>
    </message>
    <message>
        <source>On %1 test rows. The whisker is the deviation of five shuffles.</source>
        <translation>基于 %1 个测试行。误差线是五次打乱的标准差。</translation>
    </message>
    <message>
        <source>On %1 training rows. The whisker is the deviation of five shuffles.</source>
        <translation>基于 %1 个训练行。误差线是五次打乱的标准差。</translation>
    </message>
    <message>
        <source>Columns joined by + say nearly the same, and are shuffled together.</source>
        <translation>用 + 连接的列信息几乎相同，因此一起打乱。</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>slow and behind: dropped</source>
        <translation>慢且落后：已淘汰</translation>
    </message>
    <message>
        <source>too close to call</source>
        <translation>难分高下</translation>
    </message>
    <message>
        <source>%1 ± deviation, %2 folds of %3 training rows</source>
        <translation>%1 ± 标准差，%2 折，%3 个训练行</translation>
    </message>
    <message>
        <source>Pin it, to compare with the current run.</source>
        <translation>固定它，以便与当前运行比较。</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>Click to use this model.</source>
        <translation>点击以使用此模型。</translation>
    </message>
    <message>
        <source>Models still to come: %1</source>
        <translation>尚待评估的模型：%1</translation>
    </message>
    <message>
        <source>training rows</source>
        <translation>训练行数</translation>
    </message>
    <message>
        <source>More rows should help</source>
        <translation>增加行数应有帮助</translation>
    </message>
    <message>
        <source>More rows would help little</source>
        <translation>增加行数帮助不大</translation>
    </message>
    <message>
        <source>More rows</source>
        <translation>更多行</translation>
    </message>
    <message>
        <source>average %1</source>
        <translation>平均 %1</translation>
    </message>
    <message>
        <source>Precision and recall</source>
        <translation>精确率与召回率</translation>
    </message>
    <message>
        <source>What the residuals are drawn against.</source>
        <translation>残差图的横轴。</translation>
    </message>
    <message>
        <source>The prediction</source>
        <translation>预测值</translation>
    </message>
    <message>
        <source>actual − predicted</source>
        <translation>实际 − 预测</translation>
    </message>
    <message>
        <source>Residuals</source>
        <translation>残差</translation>
    </message>
    <message>
        <source>The second parameter to vary.</source>
        <translation>要改变的第二个参数。</translation>
    </message>
    <message>
        <source>better</source>
        <translation>较好</translation>
    </message>
    <message>
        <source>Use the best</source>
        <translation>采用最佳值</translation>
    </message>
    <message>
        <source>Adopt the values that did best in cross-validation. The test rows take no part.</source>
        <translation>采用交叉验证中表现最好的取值。测试行不参与。</translation>
    </message>
    <message>
        <source>Click to use these values.</source>
        <translation>点击以使用这些取值。</translation>
    </message>
    <message>
        <source>Two</source>
        <translation>两个参数</translation>
    </message>
    <message>
        <source>One parameter</source>
        <translation>单个参数</translation>
    </message>
    <message>
        <source>How many false alarms are as bad as one miss.</source>
        <translation>一次漏报相当于多少次误报。</translation>
    </message>
    <message>
        <source>A miss costs %1×</source>
        <translation>漏报代价 %1×</translation>
    </message>
    <message>
        <source>%1: %2 rows</source>
        <translation>%1：%2 行</translation>
    </message>
    <message>
        <source>probability of %1 (drag the threshold)</source>
        <translation>%1 的概率（拖动阈值）</translation>
    </message>
    <message>
        <source>%1: %2 of %3 missed</source>
        <translation>%1：%3 行中漏报 %2 行</translation>
    </message>
    <message>
        <source>%1: %2 false alarms in %3</source>
        <translation>%1：%3 行中误报 %2 行</translation>
    </message>
    <message>
        <source>Adopt the threshold that cost least in cross-validation. The test rows take no part.</source>
        <translation>采用交叉验证中代价最低的阈值。测试行不参与。</translation>
    </message>
    <message>
        <source>These rows hold only one class.</source>
        <translation>这些行只含一个类别。</translation>
    </message>
    <message>
        <source>share of the splits&apos; gain</source>
        <translation>占分裂增益的比例</translation>
    </message>
    <message>
        <source>The data does not determine the weights marked “?” (%1), since other terms say nearly the same.</source>
        <translation>数据无法确定标有“?”的权重（%1），因为其他项的信息几乎相同。</translation>
    </message>
    <message>
        <source>It would be “%1” with %2.</source>
        <translation>若 %2，结果将是“%1”。</translation>
    </message>
    <message>
        <source>average</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>%1 other columns</source>
        <translation>其他 %1 列</translation>
    </message>
    <message>
        <source>this row</source>
        <translation>此行</translation>
    </message>
    <message>
        <source>column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>column (sampled)</source>
        <translation>列（抽样估计）</translation>
    </message>
    <message>
        <source>Click the map, or select one row anywhere, to explain another.</source>
        <translation>点击地图，或在任意位置选中一行，即可解释另一行。</translation>
    </message>
    <message>
        <source>This row</source>
        <translation>此行</translation>
    </message>
    <message>
        <source>Worst</source>
        <translation>最差</translation>
    </message>
    <message>
        <source>test row</source>
        <translation>测试行</translation>
    </message>
    <message>
        <source>Click a column, or press Alt+Down, to sort by it or change its kind or its role.</source>
        <translation>点击列名或按 Alt+↓，可排序或更改其类型与角色。</translation>
    </message>
    <message>
        <source>Sort, lowest first</source>
        <translation>升序排列</translation>
    </message>
    <message>
        <source>Sort, highest first</source>
        <translation>降序排列</translation>
    </message>
    <message>
        <source>The file&apos;s order</source>
        <translation>文件中的顺序</translation>
    </message>
    <message>
        <source>Save report</source>
        <translation>保存报告</translation>
    </message>
    <message>
        <source>Save table with predictions…</source>
        <translation>保存含预测的表格…</translation>
    </message>
    <message>
        <source>Save report…</source>
        <translation>保存报告…</translation>
    </message>
    <message>
        <source>(missing)</source>
        <translation>（缺失）</translation>
    </message>
    <message>
        <source>(other)</source>
        <translation>（其他）</translation>
    </message>
    <message>
        <source>log-odds of %1</source>
        <translation>%1 的对数几率</translation>
    </message>
    <message>
        <source>score of %1</source>
        <translation>%1 的得分</translation>
    </message>
    <message>
        <source>“%1” is predicted from a probability of %2.</source>
        <translation>概率达到 %2 即预测为“%1”。</translation>
    </message>
    <message>
        <source>Balanced accuracy</source>
        <translation>平衡准确率</translation>
    </message>
    <message>
        <source>Average precision</source>
        <translation>平均精确率</translation>
    </message>
    <message>
        <source>Mean absolute error</source>
        <translation>平均绝对误差</translation>
    </message>
    <message>
        <source>“%2” on line %3, column “%1”, could be %4 or %5. Say which part comes first (--dates dmy, mdy or ymd).</source>
        <translation>第 %3 行“%1”列的“%2”可能是 %4，也可能是 %5。请说明哪一部分在前（--dates dmy, mdy or ymd）。</translation>
    </message>
    <message>
        <source>The measure %1 does not suit the target “%2”.</source>
        <translation>指标 %1 不适用于目标“%2”。</translation>
    </message>
    <message>
        <source>A threshold needs a target with two classes, which “%1” is not.</source>
        <translation>阈值需要两个类别的目标，而“%1”不是。</translation>
    </message>
    <message>
        <source>clearly worse</source>
        <translation>明显较差</translation>
    </message>
    <message>
        <source>No change was found that gets another answer.</source>
        <translation>未找到能得到其他结果的改动。</translation>
    </message>
    <message>
        <source>from the model</source>
        <translation>来自模型</translation>
    </message>
    <message>
        <source>target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>ignored</source>
        <translation>已忽略</translation>
    </message>
    <message>
        <source>gaps: %1</source>
        <translation>缺失：%1</translation>
    </message>
    <message>
        <source>final test</source>
        <translation>最终测试</translation>
    </message>
    <message>
        <source>Row %1, which is really %2.</source>
        <translation>第 %1 行，实际为 %2。</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>演示一下</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Leave the lesson</source>
        <translation>退出本课</translation>
    </message>
    <message>
        <source>Make a change that reaches the goal.</source>
        <translation>做一个能达成目标的改动。</translation>
    </message>
    <message>
        <source>The step before.</source>
        <translation>回到上一步。</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>下一课</translation>
    </message>
    <message>
        <source>Go on, whether or not this step is done.</source>
        <translation>继续，无论这一步是否完成。</translation>
    </message>
    <message>
        <source>✓ Done.</source>
        <translation>✓ 完成。</translation>
    </message>
    <message>
        <source>✓ Right.</source>
        <translation>✓ 答对了。</translation>
    </message>
    <message>
        <source>✗ Not so.</source>
        <translation>✗ 并非如此。</translation>
    </message>
    <message>
        <source>What the student reads first</source>
        <translation>学生首先读到的文字</translation>
    </message>
    <message>
        <source>The explanation, shown afterwards</source>
        <translation>随后显示的解释</translation>
    </message>
    <message>
        <source>Write a lesson</source>
        <translation>编写课程</translation>
    </message>
    <message>
        <source>Put a live number into the explanation.</source>
        <translation>在解释中插入一个实时数值。</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>The lesson&apos;s title.</source>
        <translation>课程的标题。</translation>
    </message>
    <message>
        <source>Add step</source>
        <translation>添加步骤</translation>
    </message>
    <message>
        <source>Keep what the window shows now as a new step: the table, the settings, the view and the moment.</source>
        <translation>把窗口当前显示的内容存为新的一步：数据表、设置、视图和训练到的位置。</translation>
    </message>
    <message>
        <source>Retake</source>
        <translation>重新记录</translation>
    </message>
    <message>
        <source>Put what the window shows now in the place of this step&apos;s scene.</source>
        <translation>用窗口当前显示的内容替换这一步的场景。</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>试学</translation>
    </message>
    <message>
        <source>Take the lesson as a student, from this step.</source>
        <translation>从这一步起，以学生的身份学习本课。</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Save the lesson with its table, as one file.</source>
        <translation>把课程连同数据表保存为一个文件。</translation>
    </message>
    <message>
        <source>Slides…</source>
        <translation>幻灯片…</translation>
    </message>
    <message>
        <source>Save the lesson as a PDF, one page a step.</source>
        <translation>把课程保存为 PDF，每步一页。</translation>
    </message>
    <message>
        <source>Stop writing</source>
        <translation>结束编写</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>The steps. Double-click one to see its scene.</source>
        <translation>各个步骤。双击可查看它的场景。</translation>
    </message>
    <message>
        <source>Move this step up</source>
        <translation>上移这一步</translation>
    </message>
    <message>
        <source>Move this step down</source>
        <translation>下移这一步</translation>
    </message>
    <message>
        <source>Remove this step</source>
        <translation>删除这一步</translation>
    </message>
    <message>
        <source>Plain text, of at most %1 characters.</source>
        <translation>纯文本，最多 %1 个字符。</translation>
    </message>
    <message>
        <source>(no text yet)</source>
        <translation>（还没有文字）</translation>
    </message>
    <message>
        <source>What the student does in this step.</source>
        <translation>学生在这一步要做什么。</translation>
    </message>
    <message>
        <source>The student looks</source>
        <translation>学生观察</translation>
    </message>
    <message>
        <source>The student predicts</source>
        <translation>学生预测</translation>
    </message>
    <message>
        <source>The student reaches a goal</source>
        <translation>学生达成目标</translation>
    </message>
    <message>
        <source>A parameter to offer beside the text.</source>
        <translation>在文字旁边提供的参数。</translation>
    </message>
    <message>
        <source>Keep as the outcome</source>
        <translation>记为结果</translation>
    </message>
    <message>
        <source>Change the settings to what reveals the answer or reaches the goal, then press this.</source>
        <translation>先把设置改成能揭晓答案或达成目标的样子，再按这里。</translation>
    </message>
    <message>
        <source>What the goal is about.</source>
        <translation>目标针对的量。</translation>
    </message>
    <message>
        <source>At least, at most or exactly.</source>
        <translation>至少、至多或恰好。</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>A number, or a percentage such as 90%.</source>
        <translation>一个数，或百分比，例如 90%。</translation>
    </message>
    <message>
        <source>Answer %1</source>
        <translation>选项 %1</translation>
    </message>
    <message>
        <source>One of the answers to choose from.</source>
        <translation>供选择的一个答案。</translation>
    </message>
    <message>
        <source>Which answer is right.</source>
        <translation>哪个选项正确。</translation>
    </message>
    <message>
        <source>Answer %1 is right</source>
        <translation>选项 %1 正确</translation>
    </message>
    <message>
        <source>No slider</source>
        <translation>没有滑块</translation>
    </message>
    <message>
        <source>and nothing else</source>
        <translation>没有其他条件</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>之后</translation>
    </message>
    <message>
        <source>cut</source>
        <translation>切分</translation>
    </message>
    <message>
        <source>w before</source>
        <translation>原来的 w</translation>
    </message>
    <message>
        <source>Drag from the features to the model&apos;s last layer.</source>
        <translation>拖动，从特征一直变到模型的最后一层。</translation>
    </message>
    <message>
        <source>The rows in %1</source>
        <translation>各行在%1中的位置</translation>
    </message>
    <message>
        <source>(%1 rows are shown)</source>
        <translation>（显示了 %1 行）</translation>
    </message>
    <message>
        <source>Bent space</source>
        <translation>弯曲的空间</translation>
    </message>
    <message>
        <source>No cut can part these rows.</source>
        <translation>没有哪种切分能分开这些行。</translation>
    </message>
    <message>
        <source>Candidates for the first cut of %1 rows</source>
        <translation>第一刀的候选（%1 行）</translation>
    </message>
    <message>
        <source>Candidates for the newest cut of %1 rows</source>
        <translation>最新一刀的候选（%1 行）</translation>
    </message>
    <message>
        <source>share of the rows that answer yes</source>
        <translation>回答“是”的行所占比例</translation>
    </message>
    <message>
        <source>fall in Gini impurity</source>
        <translation>基尼不纯度的下降</translation>
    </message>
    <message>
        <source>fall in mean squared error</source>
        <translation>均方误差的下降</translation>
    </message>
    <message>
        <source>best: %1</source>
        <translation>最佳：%1</translation>
    </message>
    <message>
        <source>(on %1 rows)</source>
        <translation>（基于 %1 行）</translation>
    </message>
    <message>
        <source>Why this cut</source>
        <translation>为何这样切</translation>
    </message>
    <message>
        <source>out of bag</source>
        <translation>袋外</translation>
    </message>
    <message>
        <source>%1 per update</source>
        <translation>每次更新的%1</translation>
    </message>
    <message>
        <source>The plane of the path</source>
        <translation>路径所在的平面</translation>
    </message>
    <message>
        <source>Which tree to show. At the right end, always the newest.</source>
        <translation>显示哪棵树。拖到最右端则总是最新的一棵。</translation>
    </message>
    <message>
        <source>this tree</source>
        <translation>这棵树</translation>
    </message>
    <message>
        <source>drawn once</source>
        <translation>抽中一次</translation>
    </message>
    <message>
        <source>more often</source>
        <translation>抽中多次</translation>
    </message>
    <message>
        <source>out of bag: %1</source>
        <translation>袋外：%1</translation>
    </message>
    <message>
        <source>the %1 of it that is added</source>
        <translation>实际加上的 %1</translation>
    </message>
    <message>
        <source>too low so far</source>
        <translation>目前偏低</translation>
    </message>
    <message>
        <source>too high</source>
        <translation>偏高</translation>
    </message>
    <message>
        <source>(shading: what this tree adds)</source>
        <translation>（底色：这棵树加上的量）</translation>
    </message>
    <message>
        <source>chance of “%1”</source>
        <translation>“%1”的概率</translation>
    </message>
    <message>
        <source>Tree %1 of %2</source>
        <translation>第 %1 棵树，共 %2 棵</translation>
    </message>
    <message>
        <source>One tree</source>
        <translation>单棵树</translation>
    </message>
    <message>
        <source>as λ grows</source>
        <translation>λ 增大时</translation>
    </message>
    <message>
        <source>Choose two different weights. The intercept has no penalty.</source>
        <translation>请选择两个不同的权重。截距不受惩罚。</translation>
    </message>
    <message>
        <source>Diamond and circle</source>
        <translation>菱形与圆</translation>
    </message>
    <message>
        <source>What the surface&apos;s height stands for.</source>
        <translation>曲面的高度代表什么。</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>概率</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>flat cut at 0</source>
        <translation>高度为 0 的切面</translation>
    </message>
    <message>
        <source>In 3-D</source>
        <translation>三维</translation>
    </message>
    <message>
        <source>Give the map two features as its axes to see the surface over them.</source>
        <translation>把主图的两个轴都设为特征，才能看到其上的曲面。</translation>
    </message>
    <message>
        <source>sigmoid</source>
        <translation>S 形曲线</translation>
    </message>
    <message>
        <source>bar: likelihood of the row&apos;s class</source>
        <translation>竖条：该行真实类别的似然</translation>
    </message>
    <message>
        <source>From above, or as a surface to turn by dragging.</source>
        <translation>俯视，或显示为可拖动旋转的曲面。</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>平面</translation>
    </message>
    <message>
        <source>3-D</source>
        <translation>三维</translation>
    </message>
    <message>
        <source>each update, then each epoch</source>
        <translation>先是每次更新，之后是每轮</translation>
    </message>
    <message>
        <source>each update</source>
        <translation>每次更新</translation>
    </message>
    <message>
        <source>momentum</source>
        <translation>动量</translation>
    </message>
    <message>
        <source>lowest</source>
        <translation>最低点</translation>
    </message>
    <message>
        <source>start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>Press play: this plane is laid through the run&apos;s own path.</source>
        <translation>请按播放：这个平面由训练走过的路径决定。</translation>
    </message>
    <message>
        <source>weight of %1</source>
        <translation>%1 的权重</translation>
    </message>
    <message>
        <source>%1 with penalty</source>
        <translation>%1（含惩罚）</translation>
    </message>
    <message>
        <source>along the path</source>
        <translation>沿路径方向</translation>
    </message>
    <message>
        <source>across it</source>
        <translation>垂直于路径</translation>
    </message>
    <message>
        <source>(%1 of the movement is in this plane)</source>
        <translation>（%1 的移动在此平面内）</translation>
    </message>
    <message>
        <source>(other weights as at the lowest point)</source>
        <translation>（其他权重取最低点处的值）</translation>
    </message>
    <message>
        <source>(other weights as at the end of the path)</source>
        <translation>（其他权重取路径终点处的值）</translation>
    </message>
    <message>
        <source>(runs with other weights are left out)</source>
        <translation>（未画出权重不同的运行）</translation>
    </message>
    <message>
        <source>(click to start elsewhere)</source>
        <translation>（点击可更换起点）</translation>
    </message>
    <message>
        <source>Loss surface</source>
        <translation>损失曲面</translation>
    </message>
    <message>
        <source>Tables, projects and lessons</source>
        <translation>数据表、项目和课程</translation>
    </message>
    <message>
        <source>Continue the course</source>
        <translation>继续学习</translation>
    </message>
    <message>
        <source>Begin the course: %1</source>
        <translation>开始学习：%1</translation>
    </message>
    <message>
        <source>Continue: %1</source>
        <translation>继续：%1</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Step before</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Save this lesson as slides…</source>
        <translation>把本课保存为幻灯片…</translation>
    </message>
    <message>
        <source>Edit this lesson</source>
        <translation>编辑本课</translation>
    </message>
    <message>
        <source>A course of short lessons, and writing your own.</source>
        <translation>一套简短的课程，也可以自己编写。</translation>
    </message>
    <message>
        <source>My lesson</source>
        <translation>我的课程</translation>
    </message>
    <message>
        <source>Save lesson</source>
        <translation>保存课程</translation>
    </message>
    <message>
        <source>Separatrix lesson</source>
        <translation>Separatrix 课程</translation>
    </message>
    <message>
        <source>Save slides</source>
        <translation>保存幻灯片</translation>
    </message>
    <message>
        <source>Save the lesson that you are writing?</source>
        <translation>要保存正在编写的课程吗？</translation>
    </message>
    <message>
        <source>the features</source>
        <translation>特征空间</translation>
    </message>
    <message>
        <source>%1 on line %2</source>
        <translation>第 %2 行：%1</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>“%1” rows that it gets wrong</source>
        <translation>判错的“%1”行数</translation>
    </message>
    <message>
        <source>Weights that are not zero</source>
        <translation>非零权重数</translation>
    </message>
    <message>
        <source>Largest weight</source>
        <translation>最大的权重</translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>叶子数</translation>
    </message>
    <message>
        <source>Out-of-bag score</source>
        <translation>袋外得分</translation>
    </message>
    <message>
        <source>Epochs so far</source>
        <translation>已训练轮数</translation>
    </message>
    <message>
        <source>Converged</source>
        <translation>已收敛</translation>
    </message>
    <message>
        <source>Diverged</source>
        <translation>已发散</translation>
    </message>
    <message>
        <source>%1 %2 %3 (now %4)</source>
        <translation>%1 %2 %3（现在 %4）</translation>
    </message>
    <message>
        <source>Δw is the step before this one.</source>
        <translation>Δw 是上一步的位移。</translation>
    </message>
    <message>
        <source>Momentum β</source>
        <translation>动量 β</translation>
    </message>
    <message>
        <source>The share of each step that carries on into the next. At 1 it chooses its own, which grows until a step overshoots.</source>
        <translation>每一步中被带到下一步的比例。取 1 时自动选择：逐渐增大，直到某一步冲过头。</translation>
    </message>
    <message>
        <source>hidden layer %1</source>
        <translation>隐藏层 %1</translation>
    </message>
    <message>
        <source>Placed weight</source>
        <translation>指定的权重</translation>
    </message>
    <message>
        <source>The number of a weight whose first value is given, from 1. 0 for none.</source>
        <translation>要指定初值的权重的编号，从 1 开始。0 表示不指定。</translation>
    </message>
    <message>
        <source>Placed start</source>
        <translation>指定的初值</translation>
    </message>
    <message>
        <source>The first value of that weight.</source>
        <translation>该权重的初值。</translation>
    </message>
    <message>
        <source>the kernel&apos;s space</source>
        <translation>核空间</translation>
    </message>
    <message>
        <source>This is not a sound lesson file: %1.</source>
        <translation>这不是一个完好的课程文件：%1。</translation>
    </message>
    <message>
        <source>This lesson is of format %1, and this version reads up to %2.</source>
        <translation>这个课程的格式是 %1，而此版本最高只能读取格式 %2。</translation>
    </message>
    <message>
        <source>A lesson file holds at most %1 MB. Use a smaller table.</source>
        <translation>课程文件最大为 %1 MB。请使用较小的数据表。</translation>
    </message>
    <message>
        <source>“%1” is missing, too long or of the wrong kind</source>
        <translation>“%1”缺失、过长或类型不对</translation>
    </message>
    <message>
        <source>the goal “%1” is not a name, then &gt;=, &lt;= or =, then a number</source>
        <translation>目标“%1”不是“名称、&gt;=、&lt;= 或 =、数值”的形式</translation>
    </message>
    <message>
        <source>A step&apos;s text holds at most %1 characters. Add another step for the rest.</source>
        <translation>一步的文字最多 %1 个字符。其余内容请另加一步。</translation>
    </message>
    <message>
        <source>A lesson holds at most %1 steps.</source>
        <translation>一个课程最多 %1 步。</translation>
    </message>
    <message>
        <source>“%1” is no field of a lesson</source>
        <translation>“%1”不是课程的字段</translation>
    </message>
    <message>
        <source>--lesson stands instead of a table and its options, and takes only --output OUT.pdf and --theme.</source>
        <translation>--lesson 代替数据表及其选项，只接受 --output OUT.pdf 和 --theme。</translation>
    </message>
    <message>
        <source>Take back the last removal, retake or change of task</source>
        <translation>撤销上一次删除、重新记录或任务更改</translation>
    </message>
    <message>
        <source>where the score is 0</source>
        <translation>得分为 0 处</translation>
    </message>
    <message>
        <source>Step %1 of the lesson: %2</source>
        <translation>课程的第 %1 步：%2</translation>
    </message>
    <message>
        <source>“%1” is a share from 0 to 1, so it cannot reach %2.</source>
        <translation>“%1”是 0 到 1 之间的比例，不可能达到 %2。</translation>
    </message>
    <message>
        <source>It offers a slider for “%1”, which its model does not have.</source>
        <translation>它提供了“%1”的滑块，但它的模型没有这个参数。</translation>
    </message>
    <message>
        <source>An outcome can change settings, but not the table, its rows or the pinned runs. Add another step for those.</source>
        <translation>结果可以改变设置，但不能改变数据表、其中的行或固定的运行。这些请另加一步。</translation>
    </message>
    <message>
        <source>fall in the logarithm&apos;s squared error</source>
        <translation>对数的均方误差的下降</translation>
    </message>
    <message>
        <source>%1 gives %2, %3</source>
        <translation>%1 得到 %2，%3</translation>
    </message>
    <message>
        <source>%1 would give %2, %3</source>
        <translation>换成 %1 会得到 %2，%3</translation>
    </message>
    <message>
        <source>(other weights as they are now)</source>
        <translation>（其他权重取当前值）</translation>
    </message>
    <message>
        <source>down the gradient</source>
        <translation>负梯度方向</translation>
    </message>
    <message>
        <source>It was saved. %1</source>
        <translation>已保存。%1</translation>
    </message>
    <message>
        <source>Support vectors</source>
        <translation>支持向量数</translation>
    </message>
    <message>
        <source>Back to writing</source>
        <translation>返回编写</translation>
    </message>
    <message>
        <source>Watch, or press E to skip to the end.</source>
        <translation>请观看，或按 E 直接跳到结尾。</translation>
    </message>
    <message>
        <source>[at step %1] </source>
        <translation>[第 %1 步] </translation>
    </message>
    <message>
        <source>Outcome: %1</source>
        <translation>结果：%1</translation>
    </message>
    <message>
        <source>(and %1 weaker)</source>
        <translation>（另有 %1 个较弱的）</translation>
    </message>
    <message>
        <source>(rewind for earlier cuts)</source>
        <translation>（回退可查看更早的切分）</translation>
    </message>
    <message>
        <source>It speaks of “%1”, which its run does not have.</source>
        <translation>它提到了“%1”，但它的运行没有这个量。</translation>
    </message>
    <message>
        <source>tube</source>
        <translation>管道</translation>
    </message>
    <message>
        <source>weighs more</source>
        <translation>权重变大</translation>
    </message>
    <message>
        <source>%1, with a vote of %2</source>
        <translation>%1，票数 %2</translation>
    </message>
    <message>
        <source>area: the row&apos;s weight</source>
        <translation>面积：该行的权重</translation>
    </message>
    <message>
        <source>Naive takes the features as independent within a class. Full lets its ellipses tilt. Shared gives every class the same ellipse, and so straight boundaries.</source>
        <translation>“朴素”假定同一类别内各特征相互独立；“完整”允许椭圆倾斜；“共享”让所有类别使用同一个椭圆，因而边界是直的。</translation>
    </message>
    <message>
        <source>Entropy</source>
        <translation>熵</translation>
    </message>
    <message>
        <source>Shared (LDA)</source>
        <translation>共享（LDA）</translation>
    </message>
    <message>
        <source>Tube ε</source>
        <translation>管道 ε</translation>
    </message>
    <message>
        <source>Errors up to this size cost nothing. A wider tube rests on fewer rows.</source>
        <translation>不超过此值的误差没有代价。管道越宽，支撑它的行越少。</translation>
    </message>
    <message>
        <source>Finds the boundary with the widest margin between the classes. Only the rows on or inside the margin, the support vectors, hold it in place. A kernel lets the boundary bend, and C sets what a row inside the margin costs. For a number it fits a tube instead, held by the rows on or outside it.</source>
        <translation>寻找类别之间间隔最宽的边界。只有位于间隔上或间隔内的行（支持向量）决定它的位置。核函数让边界可以弯曲，C 决定一行落在间隔内的代价。目标是数值时，则拟合一条管道，由位于管道上或管道外的行支撑。</translation>
    </message>
    <message>
        <source>The bias %1 and the support vectors add up to %2.</source>
        <translation>偏置 %1 与各支持向量相加得到 %2。</translation>
    </message>
    <message>
        <source>Each tree is fitted to weighted rows, and those that it gets wrong then weigh e^α times as much.</source>
        <translation>每棵树都在加权的行上拟合，被它分错的行随后权重变为 e^α 倍。</translation>
    </message>
    <message>
        <source>This one is wrong on %1 of the weight, which earns it a vote of α = %2.</source>
        <translation>这棵树分错了 %1 的权重，因此它的票数为 α = %2。</translation>
    </message>
    <message>
        <source>No further tree does better than chance.</source>
        <translation>再也没有比随机猜测更好的树了。</translation>
    </message>
    <message>
        <source>Lets many small trees vote. After each, the rows that it got wrong weigh more, so the next attends to them. A tree that is wrong less often gets the larger vote.</source>
        <translation>让许多小树投票。每长一棵树，被它分错的行就变重，于是下一棵树会着重处理它们。错得越少的树，票数越重。</translation>
    </message>
    <message>
        <source>information gain, in bits</source>
        <translation>信息增益（比特）</translation>
    </message>
    <message>
        <source>entropy</source>
        <translation>熵</translation>
    </message>
    <message>
        <source>each feature&apos;s best cut</source>
        <translation>各特征的最佳切分</translation>
    </message>
    <message>
        <source>This split lowers the mean entropy by %1 bits.</source>
        <translation>这次划分使平均熵降低了 %1 比特。</translation>
    </message>
    <message>
        <source>The whole tree was grown first. Only the branches that gain more than %1 a leaf are kept.</source>
        <translation>先长出了整棵树，只保留每片叶子收益超过 %1 的分枝。</translation>
    </message>
    <message>
        <source>Impurity</source>
        <translation>不纯度</translation>
    </message>
    <message>
        <source>How the mix of classes in a node is measured. Entropy gives the information gain.</source>
        <translation>怎样衡量结点中类别的混杂程度。选熵即使用信息增益。</translation>
    </message>
    <message>
        <source>Pruning α</source>
        <translation>剪枝 α</translation>
    </message>
    <message>
        <source>What a leaf costs. A branch is cut off unless it lowers the mean impurity by more than this for each leaf that it adds.</source>
        <translation>每片叶子的代价。一个分枝每增加一片叶子，平均不纯度的下降必须超过此值，否则会被剪掉。</translation>
    </message>
    <message>
        <source>The column to predict. With no target, the rows are clustered.</source>
        <translation>要预测的列。没有目标时，将对各行聚类。</translation>
    </message>
    <message>
        <source>No target</source>
        <translation>无目标</translation>
    </message>
    <message>
        <source>Known label</source>
        <translation>已知标签</translation>
    </message>
    <message>
        <source>A column that takes no part in the clustering, and is compared with the result.</source>
        <translation>不参与聚类、只用来与结果对照的一列。</translation>
    </message>
    <message>
        <source>silhouette</source>
        <translation>轮廓系数</translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation>簇</translation>
    </message>
    <message>
        <source>Silhouette</source>
        <translation>轮廓系数</translation>
    </message>
    <message>
        <source>%1 rows, described by %2.</source>
        <translation>共 %1 行，特征为 %2。</translation>
    </message>
    <message>
        <source>cluster</source>
        <translation>簇</translation>
    </message>
    <message>
        <source>border</source>
        <translation>边界行</translation>
    </message>
    <message>
        <source>colours are clusters</source>
        <translation>颜色表示簇</translation>
    </message>
    <message>
        <source>centre and its trail</source>
        <translation>中心及其轨迹</translation>
    </message>
    <message>
        <source>centre</source>
        <translation>中心</translation>
    </message>
    <message>
        <source>radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>axis, 2 deviations long</source>
        <translation>轴，长为 2 个标准差</translation>
    </message>
    <message>
        <source>axis %1</source>
        <translation>轴 %1</translation>
    </message>
    <message>
        <source>component 1 = %1</source>
        <translation>主成分 1 = %1</translation>
    </message>
    <message>
        <source>Put another centre here</source>
        <translation>在此再放一个中心</translation>
    </message>
    <message>
        <source>What each cluster is like, and how well it stands apart.</source>
        <translation>每个簇的特点，以及它与其他簇分得有多开。</translation>
    </message>
    <message>
        <source>agreement</source>
        <translation>一致度</translation>
    </message>
    <message>
        <source>There is only one row.</source>
        <translation>只有一行。</translation>
    </message>
    <message>
        <source>Dendrogram: the last %1 merges</source>
        <translation>树状图：最后 %1 次合并</translation>
    </message>
    <message>
        <source>Dendrogram</source>
        <translation>树状图</translation>
    </message>
    <message>
        <source>height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>clusters: %1</source>
        <translation>簇数：%1</translation>
    </message>
    <message>
        <source>%1 of the rows</source>
        <translation>其中 %1 行</translation>
    </message>
    <message>
        <source>It takes two clusters to have a silhouette.</source>
        <translation>至少要有两个簇才有轮廓系数。</translation>
    </message>
    <message>
        <source>%1 by number of clusters</source>
        <translation>各簇数下的%1</translation>
    </message>
    <message>
        <source>Trying each number of clusters…</source>
        <translation>正在尝试各个簇数…</translation>
    </message>
    <message>
        <source>How many clusters</source>
        <translation>分几个簇</translation>
    </message>
    <message>
        <source>By number</source>
        <translation>按簇数</translation>
    </message>
    <message>
        <source>No row is in a cluster yet.</source>
        <translation>还没有任何行归入簇。</translation>
    </message>
    <message>
        <source>Agreement with “%1”: %2</source>
        <translation>与“%1”的一致度：%2</translation>
    </message>
    <message>
        <source>The agreement is the adjusted Rand index: 1 for the same groups, about 0 by chance. The label took no part in the clustering.</source>
        <translation>一致度即调整兰德指数：分组完全相同为 1，随机分组约为 0。该标签没有参与聚类。</translation>
    </message>
    <message>
        <source>Against the label</source>
        <translation>对照标签</translation>
    </message>
    <message>
        <source>largest loadings</source>
        <translation>最大的载荷</translation>
    </message>
    <message>
        <source>loading</source>
        <translation>载荷</translation>
    </message>
    <message>
        <source>Loadings</source>
        <translation>载荷</translation>
    </message>
    <message>
        <source>Described</source>
        <translation>描述</translation>
    </message>
    <message>
        <source>radius that makes a row core</source>
        <translation>使一行成为核心行的半径</translation>
    </message>
    <message>
        <source>Sorted distances</source>
        <translation>排序后的距离</translation>
    </message>
    <message>
        <source>share of the rows</source>
        <translation>行的比例</translation>
    </message>
    <message>
        <source>Rebuilt from this many components</source>
        <translation>用这么多个主成分重建</translation>
    </message>
    <message>
        <source>all</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Rebuilt</source>
        <translation>重建</translation>
    </message>
    <message>
        <source>Variance by component</source>
        <translation>各主成分的方差</translation>
    </message>
    <message>
        <source>all up to it</source>
        <translation>累计</translation>
    </message>
    <message>
        <source>each</source>
        <translation>单个</translation>
    </message>
    <message>
        <source>Scree plot</source>
        <translation>碎石图</translation>
    </message>
    <message>
        <source>Silhouettes of %1 of the rows</source>
        <translation>其中 %1 行的轮廓系数</translation>
    </message>
    <message>
        <source>Each row&apos;s silhouette</source>
        <translation>每一行的轮廓系数</translation>
    </message>
    <message>
        <source>above 0, nearer its own cluster than the next</source>
        <translation>大于 0 表示离本簇比离邻簇更近</translation>
    </message>
    <message>
        <source>mean %1</source>
        <translation>平均 %1</translation>
    </message>
    <message>
        <source>Silhouettes</source>
        <translation>轮廓图</translation>
    </message>
    <message>
        <source>Set it aside</source>
        <translation>把它留作对照</translation>
    </message>
    <message>
        <source>No target: compare clusters with it</source>
        <translation>无目标：用它对照聚类结果</translation>
    </message>
    <message>
        <source>known label</source>
        <translation>已知标签</translation>
    </message>
    <message>
        <source>Draw points to cluster</source>
        <translation>画一些点来聚类</translation>
    </message>
    <message>
        <source>Its means are close to those of all the rows.</source>
        <translation>它的各项均值都接近总体。</translation>
    </message>
    <message>
        <source>; </source>
        <translation>；</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>%1: %2 row (%3)</source>
        <translation>%1：%2 行（%3）</translation>
    </message>
    <message>
        <source>%1: %2 rows (%3)</source>
        <translation>%1：%2 行（%3）</translation>
    </message>
    <message>
        <source>Clusters found</source>
        <translation>找到的簇数</translation>
    </message>
    <message>
        <source>Agreement with the label</source>
        <translation>与标签的一致度</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>聚类</translation>
    </message>
    <message>
        <source>Huddled (bad)</source>
        <translation>挤在一起（差）</translation>
    </message>
    <message>
        <source>Single</source>
        <translation>单连接</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>全连接</translation>
    </message>
    <message>
        <source>Diagonal</source>
        <translation>对角</translation>
    </message>
    <message>
        <source>Rows in clusters</source>
        <translation>已归簇的行</translation>
    </message>
    <message>
        <source>No row is a core row, so everything is noise.</source>
        <translation>没有核心行，所以全部都是噪声。</translation>
    </message>
    <message>
        <source>The nearest core row is %1, at a distance of %2. The radius is %3.</source>
        <translation>最近的核心行是 %1，距离为 %2。半径为 %3。</translation>
    </message>
    <message>
        <source>A row with at least %1 rows within %2 of it, counting itself, is a core row. A cluster spreads from core row to core row.</source>
        <translation>距离 %2 以内至少有 %1 行（含自身）的行是核心行。簇从一个核心行扩展到另一个核心行。</translation>
    </message>
    <message>
        <source>Core rows: %1. Border rows, which a core row reaches: %2. Noise: %3.</source>
        <translation>核心行：%1。核心行够得着的边界行：%2。噪声：%3。</translation>
    </message>
    <message>
        <source>With this many rows, each step is a whole cluster.</source>
        <translation>行数这么多时，每一步是一整个簇。</translation>
    </message>
    <message>
        <source>That is too few, but a core row reaches it: it is on the border of %1.</source>
        <translation>数量不够，但有核心行够得着它：它在%1 的边界上。</translation>
    </message>
    <message>
        <source>That is too few, and no core row reaches it: it is %1.</source>
        <translation>数量不够，也没有核心行够得着它：它是%1。</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>邻居数</translation>
    </message>
    <message>
        <source>How many rows within the radius, counting itself, make a row a core row.</source>
        <translation>半径内有多少行（含自身）才算核心行。</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>Grows clusters through rows that have many neighbours, and leaves lonely rows as noise. It finds any shape and any number of clusters, as long as they are about equally dense.</source>
        <translation>沿着邻居众多的行扩展出簇，孤立的行则留作噪声。只要各簇的密度相近，任何形状、任何数目的簇都能找到。</translation>
    </message>
    <message>
        <source>Log-likelihood</source>
        <translation>对数似然</translation>
    </message>
    <message>
        <source>Each cluster&apos;s probability is in proportion to its weight times its density here.</source>
        <translation>每个簇的概率正比于它的权重乘以它在此处的密度。</translation>
    </message>
    <message>
        <source>E: each row is shared among the clusters, by how likely each makes it. M: each cluster takes the weight, the mean and the spread of its shares.</source>
        <translation>E 步：按各簇产生某行的可能性，把该行分给各簇。M 步：每个簇取它所分到份额的权重、均值和散布。</translation>
    </message>
    <message>
        <source>The log-likelihood went from %1 to %2.</source>
        <translation>对数似然从 %1 变为 %2。</translation>
    </message>
    <message>
        <source>rows&apos; worth</source>
        <translation>折合行数</translation>
    </message>
    <message>
        <source>spread</source>
        <translation>散布</translation>
    </message>
    <message>
        <source>Full lets each ellipse tilt. Diagonal keeps it along the axes, and needs far fewer rows.</source>
        <translation>“完整”允许椭圆倾斜。“对角”使椭圆沿着坐标轴，所需的行数少得多。</translation>
    </message>
    <message>
        <source>Is added to every variance, so that no cluster can shrink onto a few equal values.</source>
        <translation>加到每个方差上，使任何簇都不会缩到少数几个相同的值上。</translation>
    </message>
    <message>
        <source>It has converged once a step gains less than this in log-likelihood for each row.</source>
        <translation>一步带来的每行对数似然增量小于此值时即为收敛。</translation>
    </message>
    <message>
        <source>Gaussian mixture</source>
        <translation>高斯混合</translation>
    </message>
    <message>
        <source>Takes the rows as drawn from a few bell curves, each with its own weight and shape. A row belongs to each by degrees. It follows stretched and unequal clusters, which k-means cuts apart.</source>
        <translation>把各行看作来自几个钟形分布，每个分布有自己的权重和形状。一行按不同程度属于每个分布。它能跟随被 k 均值切开的狭长或大小悬殊的簇。</translation>
    </message>
    <message>
        <source>iteration</source>
        <translation>迭代</translation>
    </message>
    <message>
        <source>It takes the cluster of the nearest row, which is %1.</source>
        <translation>它归入最近的行（%1）所在的簇。</translation>
    </message>
    <message>
        <source>Each step merges the two clusters whose union adds least to the sum of squares.</source>
        <translation>每一步合并使平方和增加最少的两个簇。</translation>
    </message>
    <message>
        <source>Each step merges the two clusters whose nearest rows are nearest.</source>
        <translation>每一步合并最近的行相距最近的两个簇。</translation>
    </message>
    <message>
        <source>Each step merges the two clusters whose furthest rows are nearest.</source>
        <translation>每一步合并最远的行相距最近的两个簇。</translation>
    </message>
    <message>
        <source>Each step merges the two clusters whose rows are nearest on average.</source>
        <translation>每一步合并各行平均距离最近的两个簇。</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>行 %1</translation>
    </message>
    <message>
        <source>merge</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>larger part</source>
        <translation>较大一方</translation>
    </message>
    <message>
        <source>smaller part</source>
        <translation>较小一方</translation>
    </message>
    <message>
        <source>The next merge would be at a height of %1.</source>
        <translation>下一次合并的高度将是 %1。</translation>
    </message>
    <message>
        <source>Linkage</source>
        <translation>连接方式</translation>
    </message>
    <message>
        <source>The distance between two clusters. Ward and complete give compact clusters; single follows chains of rows.</source>
        <translation>两个簇之间的距离。Ward 和全连接得到紧凑的簇；单连接会沿着成串的行延伸。</translation>
    </message>
    <message>
        <source>Hierarchical clustering</source>
        <translation>层次聚类</translation>
    </message>
    <message>
        <source>Starts with every row on its own and merges the two nearest clusters again and again. The dendrogram shows every merge, so one run holds every number of clusters.</source>
        <translation>从每行自成一簇开始，反复合并最近的两个簇。树状图显示每一次合并，所以一次运行包含了所有簇数。</translation>
    </message>
    <message>
        <source>Inertia</source>
        <translation>惯性</translation>
    </message>
    <message>
        <source>distance to its centre</source>
        <translation>到其中心的距离</translation>
    </message>
    <message>
        <source>It joins the nearest centre. Distances are in scaled units.</source>
        <translation>它归入最近的中心。距离按缩放后的单位计。</translation>
    </message>
    <message>
        <source>Assign: each row joins its nearest centre. Move: each centre goes to the mean of its rows.</source>
        <translation>分配：每行归入最近的中心。移动：每个中心移到它那些行的均值处。</translation>
    </message>
    <message>
        <source>The inertia, which sums the rows&apos; squared distances to their centres, went from %1 to %2.</source>
        <translation>惯性（各行到其中心的距离平方和）从 %1 变为 %2。</translation>
    </message>
    <message>
        <source>No row is now nearer to another centre, so nothing will move again.</source>
        <translation>已没有哪一行离别的中心更近，所以不会再有变动。</translation>
    </message>
    <message>
        <source>Rows that are now nearer to another centre: %1.</source>
        <translation>现在离别的中心更近的行数：%1。</translation>
    </message>
    <message>
        <source>moved by</source>
        <translation>移动距离</translation>
    </message>
    <message>
        <source>rows now</source>
        <translation>现有行数</translation>
    </message>
    <message>
        <source>k-means</source>
        <translation>k 均值</translation>
    </message>
    <message>
        <source>Gives each row to the nearest of k centres, moves each centre to the mean of its rows, and repeats. It finds round clusters of like size, and can get stuck after a bad start.</source>
        <translation>把每行分给 k 个中心里最近的一个，再把每个中心移到它那些行的均值处，如此反复。它找的是大小相近的圆形簇，起点不好时可能卡住。</translation>
    </message>
    <message>
        <source>Variance kept</source>
        <translation>保留的方差</translation>
    </message>
    <message>
        <source>component</source>
        <translation>主成分</translation>
    </message>
    <message>
        <source>A score is how far the point lies from the mean along a component, in scaled units.</source>
        <translation>得分是该点沿某个主成分离均值有多远，按缩放后的单位计。</translation>
    </message>
    <message>
        <source>Each step multiplies the axis by the covariance matrix, which turns it towards the widest spread that is left.</source>
        <translation>每一步用协方差矩阵乘这条轴，使它转向剩余散布最宽的方向。</translation>
    </message>
    <message>
        <source>Axis %1 turned by %2°. Its share of the variance went from %3 to %4.</source>
        <translation>轴 %1 转了 %2°。它所占的方差从 %3 变为 %4。</translation>
    </message>
    <message>
        <source>This step stands for all the iterations that were left, so the axis is now exact.</source>
        <translation>这一步代表剩余的全部迭代，所以这条轴现在是精确的。</translation>
    </message>
    <message>
        <source>Axis %1 starts at right angles to any before it, with %2 of the variance.</source>
        <translation>轴 %1 起初与之前的各轴垂直，占方差的 %2。</translation>
    </message>
    <message>
        <source>components: %1</source>
        <translation>主成分数：%1</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>主成分数</translation>
    </message>
    <message>
        <source>How many directions to keep.</source>
        <translation>保留多少个方向。</translation>
    </message>
    <message>
        <source>Finds the direction in which the rows spread most, then the widest at right angles to it, and so on. A few such directions often keep most of what many columns say.</source>
        <translation>找出各行散布最宽的方向，再找与它垂直的方向中最宽的，依此类推。少数几个这样的方向往往就能保留许多列的大部分信息。</translation>
    </message>
    <message>
        <source>How many groups to part the rows into.</source>
        <translation>把各行分成多少组。</translation>
    </message>
    <message>
        <source>k-means++ picks rows that are far apart. A huddled start shows what can go wrong. You can also drag the centres on the map.</source>
        <translation>k-means++ 选取彼此远离的行。挤在一起的起点可以展示会出什么问题。也可以在图上拖动中心。</translation>
    </message>
    <message>
        <source>Starts tried</source>
        <translation>尝试的起点数</translation>
    </message>
    <message>
        <source>The one that ends best is shown.</source>
        <translation>显示结果最好的那一个。</translation>
    </message>
    <message>
        <source>Placed centres</source>
        <translation>放置的中心</translation>
    </message>
    <message>
        <source>The first centres: every feature of each in turn, in the file&apos;s units, with commas between.</source>
        <translation>初始中心：依次给出每个中心的各个特征，使用文件中的单位，以逗号分隔。</translation>
    </message>
    <message>
        <source>cluster %1</source>
        <translation>簇 %1</translation>
    </message>
    <message>
        <source>“%1” looks like a label, but the rows are being told apart by it too. Set it aside to compare the result with (--target).</source>
        <translation>“%1”像是标签，但它也被用来区分各行。可把它留作对照（--target）。</translation>
    </message>
    <message>
        <source>“%1” has more than %2 values, so it is no label to compare clusters with.</source>
        <translation>“%1”的取值超过 %2 种，不能作为对照聚类结果的标签。</translation>
    </message>
    <message>
        <source>No column can serve as a feature.</source>
        <translation>没有可用作特征的列。</translation>
    </message>
    <message>
        <source>%1 clusters need at least as many rows, and there are %2 (--clusters).</source>
        <translation>%1 个簇至少需要同样多的行，而现在只有 %2 行（--clusters）。</translation>
    </message>
    <message>
        <source>The placed centres need %1 numbers, one for each feature of each cluster, and have %2 (--centres).</source>
        <translation>放置的中心需要 %1 个数（每个簇的每个特征一个），现在有 %2 个（--centres）。</translation>
    </message>
    <message>
        <source>Merging compares every row with every other, so it takes at most %1 rows like these, and there are %2. k-means takes any number (--model kmeans).</source>
        <translation>合并要把每一行与其他所有行比较，所以这样的行最多只能处理 %1 行，而现在有 %2 行。k 均值不限行数（--model kmeans）。</translation>
    </message>
    <message>
        <source>With %1 features DBSCAN compares every row with every other, so it takes at most %2 rows, and there are %3. k-means takes any number (--model kmeans).</source>
        <translation>有 %1 个特征时，DBSCAN 要把每一行与其他所有行比较，所以最多只能处理 %2 行，而现在有 %3 行。k 均值不限行数（--model kmeans）。</translation>
    </message>
    <message>
        <source>At a radius of %1 each row has about %2 neighbours, which would take too long to list. Try %3 (--radius).</source>
        <translation>半径为 %1 时每行约有 %2 个邻居，逐一列出耗时太长。请试试 %3（--radius）。</translation>
    </message>
    <message>
        <source>Full covariances take at most %1 features, and there are %2 (--covariance diagonal).</source>
        <translation>完整协方差最多支持 %1 个特征，而现在有 %2 个（--covariance diagonal）。</translation>
    </message>
    <message>
        <source>There cannot be %1 components of %2 features (--components).</source>
        <translation>%2 个特征不可能有 %1 个主成分（--components）。</translation>
    </message>
    <message>
        <source>%1 needs a target to predict. Choose one (--target), and a model that predicts.</source>
        <translation>%1 需要一个要预测的目标。请选择目标（--target）和一个用于预测的模型。</translation>
    </message>
    <message>
        <source>Unequal clusters</source>
        <translation>大小悬殊的簇</translation>
    </message>
    <message>
        <source>Stretched clusters</source>
        <translation>狭长的簇</translation>
    </message>
    <message>
        <source>Ringed clusters</source>
        <translation>环形的簇</translation>
    </message>
    <message>
        <source>How far a row looks for neighbours, in scaled units. The sorted distances show how many rows it makes core rows.</source>
        <translation>一行在多远的范围内找邻居，按缩放后的单位计。排序后的距离图显示它使多少行成为核心行。</translation>
    </message>
    <message>
        <source>No column looks like one to predict, so the rows are clustered. To predict one, make it the target (--target).</source>
        <translation>没有哪一列像是要预测的，所以对各行聚类。若要预测某一列，请把它设为目标（--target）。</translation>
    </message>
    <message>
        <source>Each cluster&apos;s mean picture</source>
        <translation>每个簇的平均图像</translation>
    </message>
    <message>
        <source>Most typical rows: %1.</source>
        <translation>最典型的行：%1。</translation>
    </message>
    <message>
        <source>deviations</source>
        <translation>标准差数</translation>
    </message>
    <message>
        <source>Silhouettes need two clusters, and every row in its place.</source>
        <translation>轮廓系数需要至少两个簇，并且每一行都已处理。</translation>
    </message>
    <message>
        <source>often %1 (%2, overall %3)</source>
        <translation>多为 %1（%2，总体 %3）</translation>
    </message>
    <message>
        <source>late %1 (%2, overall %3)</source>
        <translation>%1 偏晚（%2，总体 %3）</translation>
    </message>
    <message>
        <source>high %1 (%2, overall %3)</source>
        <translation>%1 偏高（%2，总体 %3）</translation>
    </message>
    <message>
        <source>early %1 (%2, overall %3)</source>
        <translation>%1 偏早（%2，总体 %3）</translation>
    </message>
    <message>
        <source>low %1 (%2, overall %3)</source>
        <translation>%1 偏低（%2，总体 %3）</translation>
    </message>
    <message>
        <source>That makes it a core row of %1, so its neighbours will have their turn.</source>
        <translation>所以它是%1 的核心行，接下来会轮到它的邻居。</translation>
    </message>
    <message>
        <source>Rows within the radius of %1, in scaled units: %2.</source>
        <translation>%1 的半径内（按缩放后的单位）的行数：%2。</translation>
    </message>
    <message>
        <source>First centres</source>
        <translation>初始中心</translation>
    </message>
    <message>
        <source>in no cluster yet</source>
        <translation>尚未归簇</translation>
    </message>
</context>
</TS>
