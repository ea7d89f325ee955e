<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Audit</name>
    <message>
        <source>This run has no code &quot;%1&quot;. Its codes are: %2.</source>
        <translation>此运行没有编码“%1”。它的编码有：%2。</translation>
    </message>
    <message>
        <source>Usage: disenib audit DATA|RUN [options]

Says how much of each column can be read from each code, at least. Information is in nats.</source>
        <translation>用法：disenib audit DATA|RUN [选项]

给出从每个编码中至少能读出每一列的多少信息。信息量的单位是奈特。</translation>
    </message>
    <message>
        <source>An array of an npz, or one of a run&apos;s codes. May be repeated.</source>
        <translation>npz 中的一个数组，或运行的一个编码。可重复使用。</translation>
    </message>
    <message>
        <source>Decides the split and the probes. The default is 0.</source>
        <translation>决定数据划分和探针。默认为 0。</translation>
    </message>
    <message>
        <source>Only %1 of the %2 rows differ. Copies were kept on one side of the split.</source>
        <translation>%2 行中只有 %1 行互不相同。重复的行被放在划分的同一侧。</translation>
    </message>
    <message>
        <source>Each figure is what a probe read on held-out rows, so the code holds at least that much. Finding nothing proves nothing.</source>
        <translation>每个数值都是探针在留出的行上读到的，所以编码至少含有这么多信息。没有发现并不证明没有。</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>分布图</translation>
    </message>
    <message>
        <source>Each point is a row. As a probe reads it, only held-out rows are shown, so colours that part are a real finding. Principal components show the most variance, and may hide what a probe finds. Hover to see a row.</source>
        <translation>每个点是一行。按探针的读法显示时只有留出的行，所以颜色分开就是真实的发现。主成分显示最大的方差，可能掩盖探针的发现。悬停可查看一行。</translation>
    </message>
    <message>
        <source>What each code holds</source>
        <translation>每个编码含有什么</translation>
    </message>
    <message>
        <source>Rows are codes, and columns are what is looked for in them. Several probes learn each column from each code. The best is chosen on other rows, and scored on yet others. A cell is grey where chance would explain its score. An audit is no proof of fairness or privacy: a stronger probe, or more rows, may find more.</source>
        <translation>行是编码，列是要在其中寻找的内容。多个探针从每个编码学习每一列。最好的探针在另一些行上选出，再在其他的行上评分。得分可由偶然解释时，单元格为灰色。审计不能证明公平或隐私：更强的探针或更多的行可能发现更多。</translation>
    </message>
    <message>
        <source>The chosen cell</source>
        <translation>所选单元格</translation>
    </message>
    <message>
        <source>Take this out trains DisenIB on the same data, with this column as y. Its s is the data with that column taken out, and joins the matrix. The other columns show what that has cost.</source>
        <translation>“去除此列”以此列为 y，在同样的数据上训练 DisenIB。得到的 s 就是去除此列后的数据，并会加入矩阵。其他列显示为此付出的代价。</translation>
    </message>
    <message>
        <source>%1 of the %2 rows have no value in &quot;%3&quot;, and were left out of its audit.</source>
        <translation>%2 行中有 %1 行在“%3”中没有值，未参与该列的审计。</translation>
    </message>
    <message>
        <source>Too few rows for &quot;%1&quot;: only %2 unrelated ones could be held out. The probes may miss much of what is there, so a low figure means little.</source>
        <translation>“%1”的行数太少：只能留出 %2 个互不相关的样本。探针可能漏掉许多信息，因此数值低说明不了什么。</translation>
    </message>
    <message>
        <source>Nearly every test row has a copy or a close relative among the training rows, so the rows were split afresh.</source>
        <translation>几乎每个测试行在训练行中都有副本或近似的行，因此重新划分了数据。</translation>
    </message>
    <message>
        <source>%1 test rows have a copy or a close relative among the training rows, and were not scored.</source>
        <translation>有 %1 个测试行在训练行中有副本或近似的行，未参与评分。</translation>
    </message>
    <message>
        <source>The %2 rows take only %1 different values, and equal rows were counted as separate samples. If they are one person&apos;s, name the column that says so (--group COLUMN).</source>
        <translation>这 %2 行只有 %1 种不同的取值，相同的行被当作不同的样本。如果它们属于同一个人，请指定表明这一点的列（--group COLUMN）。</translation>
    </message>
    <message>
        <source>The rows fall into tight clusters, as several rows of one person do. Each was kept on one side of the split, so what only recognising a cluster would tell is not counted. --group COLUMN says which rows belong together.</source>
        <translation>这些行聚成紧密的簇，就像同一个人的多行数据。每个簇都留在划分的同一侧，因此仅靠认出簇就能得到的信息不计入。--group COLUMN 可指明哪些行属于一组。</translation>
    </message>
    <message>
        <source>Too few rows for &quot;%1&quot;: where a probe found nothing, the figure is unknown.</source>
        <translation>“%1”的行数太少：探针没有发现的地方，数值未知。</translation>
    </message>
    <message>
        <source>--%1 says where a run&apos;s data is, and this is no run.</source>
        <translation>--%1 用于指明运行的数据在何处，而这不是一次运行。</translation>
    </message>
    <message>
        <source>Neighbouring rows are alike, as in a recording over time. Blocks of %1 rows were kept on one side of the split, but a slower drift can still look like a leak. --group COLUMN says which rows belong together.</source>
        <translation>相邻的行彼此相似，像是随时间记录的数据。已把每 %1 行作为一块留在划分的同一侧，但更慢的漂移仍可能看起来像泄漏。--group COLUMN 可指明哪些行属于一组。</translation>
    </message>
</context>
<context>
    <name>Axes</name>
    <message>
        <source>direction %1</source>
        <translation>方向 %1</translation>
    </message>
    <message>
        <source>It changes %1: r = %2 on %3 decoded images, within classes.</source>
        <translation>它改变%1：在 %3 张解码图像上，类内 r = %2。</translation>
    </message>
    <message>
        <source>It changes %1 (r = %2 on %3 decoded images), but another direction does so more.</source>
        <translation>它改变%1（在 %3 张解码图像上 r = %2），但另一个方向的作用更大。</translation>
    </message>
    <message>
        <source>No measured trait follows it closely. The nearest is %1: r = %2 on %3 decoded images.</source>
        <translation>没有哪项测得的特征与它密切相关。最接近的是%1：在 %3 张解码图像上 r = %2。</translation>
    </message>
    <message>
        <source>Your name for it: %1</source>
        <translation>你起的名字：%1</translation>
    </message>
    <message>
        <source>Dimension %1 of s, which R applies to every class as %2.</source>
        <translation>s 的第 %1 维，R 把它作为%2施加于每个类别。</translation>
    </message>
    <message>
        <source>A principal direction of s, with a standard deviation of %1.</source>
        <translation>s 的一个主方向，标准差为 %1。</translation>
    </message>
    <message>
        <source>It changes these most: %1.</source>
        <translation>它对这些列的改变最大：%1。</translation>
    </message>
    <message>
        <source>Dimension %1 of %2, over the range that held-out samples cover.</source>
        <translation>第 %1 维（共 %2 维），范围为留出样本所覆盖的区间。</translation>
    </message>
    <message>
        <source>This direction of s follows %1: r = %2 on held-out images, within classes. Training never saw that attribute.</source>
        <translation>s 的这个方向跟随 %1：在留出图像上，类别内 r = %2。训练从未见过这个属性。</translation>
    </message>
</context>
<context>
    <name>Claims</name>
    <message>
        <source>This needs the run&apos;s training images, which were not found.</source>
        <translation>这需要此运行的训练图像，但没有找到。</translation>
    </message>
    <message>
        <source>%1, by β</source>
        <translation>%1，随 β 变化</translation>
    </message>
    <message>
        <source>maximum compression</source>
        <translation>最大压缩</translation>
    </message>
    <message>
        <source>step</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Compared runs</source>
        <translation>参与比较的运行</translation>
    </message>
    <message>
        <source>The final figures of each compared run, and the settings in which the runs differ.</source>
        <translation>各运行的最终指标，以及它们之间不同的设置。</translation>
    </message>
    <message>
        <source>Fool one image</source>
        <translation>骗过一张图像</translation>
    </message>
    <message>
        <source>The picked image, the change that the attack adds (white is +ε, black −ε), and the result, with the classes that the model then reads.</source>
        <translation>所选图像、攻击加上的扰动（白为 +ε，黑为 −ε）、攻击的结果，以及模型随后读出的类别。</translation>
    </message>
    <message>
        <source>Where t moves</source>
        <translation>t 移向何处</translation>
    </message>
    <message>
        <source>From the source to the attacked image.</source>
        <translation>从源图像指向攻击后的图像。</translation>
    </message>
    <message>
        <source>A small change to the image can carry its t all the way to another class&apos;s cluster.</source>
        <translation>图像的微小改动，就能把它的 t 一路带到另一个类别的簇里。</translation>
    </message>
    <message>
        <source>Maximum compression</source>
        <translation>最大压缩</translation>
    </message>
    <message>
        <source>t keeps the class, and nothing else.</source>
        <translation>t 只保留类别，别无其他。</translation>
    </message>
    <message>
        <source>Generalisation</source>
        <translation>泛化</translation>
    </message>
    <message>
        <source>It learns more from few images.</source>
        <translation>它能从少量图像中学到更多。</translation>
    </message>
    <message>
        <source>DisenIB and a baseline train for %1 steps on 100, 300 and 1,000 images, with one seed. It holds if DisenIB leads by a point on average, and in part if it leads by less.</source>
        <translation>DisenIB 和一个基线用同一个种子，分别在 100、300 和 1,000 张图像上训练 %1 步。DisenIB 平均领先一个百分点则成立，领先更少则部分成立。</translation>
    </message>
    <message>
        <source>Attacks</source>
        <translation>攻击</translation>
    </message>
    <message>
        <source>Small changes do not fool it.</source>
        <translation>微小的改动骗不了它。</translation>
    </message>
    <message>
        <source>Outliers</source>
        <translation>离群样本</translation>
    </message>
    <message>
        <source>It is less sure of strange images.</source>
        <translation>它对陌生的图像更没把握。</translation>
    </message>
    <message>
        <source>Telling them apart</source>
        <translation>区分两者</translation>
    </message>
    <message>
        <source>Perfect is the top left corner. The diagonal is guessing.</source>
        <translation>左上角为完美，对角线相当于瞎猜。</translation>
    </message>
    <message>
        <source>As the threshold on the score falls, more of the run&apos;s own images pass, and more outliers too. The area under the curve is the AUROC.</source>
        <translation>分数阈值越低，通过的本域图像越多，通过的离群图像也越多。曲线下的面积就是 AUROC。</translation>
    </message>
    <message>
        <source>The β trade-off</source>
        <translation>β 的取舍</translation>
    </message>
    <message>
        <source>A baseline pays for compression in prediction.</source>
        <translation>基线用预测来换取压缩。</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>Live estimates. A band spans the seeds.</source>
        <translation>实时估计。色带是各种子的范围。</translation>
    </message>
    <message>
        <source>One live figure of each compared run, step by step. Runs that differ in their seed alone share a line, their mean.</source>
        <translation>各运行的一项实时指标随步数的变化。只有种子不同的运行共用一条线，即它们的均值。</translation>
    </message>
    <message>
        <source>Disentangling</source>
        <translation>解耦</translation>
    </message>
    <message>
        <source>The I(S;T) term keeps the class out of s.</source>
        <translation>I(S;T) 项不让类别进入 s。</translation>
    </message>
    <message>
        <source>These runs share their first weights, their images and their noise. Any difference between them is the work of the way in which I(S;T) is lowered. With 95% of the swaps working, it holds if s, also without its noise, leaks under 5% of the class, and in part under 40%.</source>
        <translation>这些运行的初始权重、图像和噪声都相同。它们之间的任何差别都来自降低 I(S;T) 的方式。在 95% 的交换成功的前提下，若 s（包括不加噪声时）泄漏的类别信息少于 5%，则成立；少于 40% 则部分成立。</translation>
    </message>
    <message>
        <source>Attacking the held-out images…</source>
        <translation>正在攻击留出图片…</translation>
    </message>
    <message>
        <source>Measuring what t holds…</source>
        <translation>正在测量 t 含有什么…</translation>
    </message>
    <message>
        <source>Reading the training and the test images…</source>
        <translation>正在读取训练图片和测试图片…</translation>
    </message>
    <message>
        <source>It holds if I(X;T) and I(T;Y) are both within 5% of H(Y), and in part within 15%. I(X;T) counts at its upper bound. Wrong labels put it out of reach, since t cannot tell what the image does not. The curves are the live estimates of the run.</source>
        <translation>I(X;T) 和 I(T;Y) 与 H(Y) 都相差 5% 以内则成立，15% 以内则部分成立。I(X;T) 按其上界计。标签有错时无法达到，因为图像没有的信息 t 也说不出。曲线是该运行的实时估计。</translation>
    </message>
    <message>
        <source>ODIN scores an image by the model&apos;s softened confidence, after a tiny step that raises it. Images unlike the training data should score low. It holds at an AUROC of 99%, and in part at 90%. That does not show that the I(S;T) term is the cause, as the paper claims. To test that, choose &quot;not at all&quot; and compare.</source>
        <translation>ODIN 先走一小步抬高模型软化后的置信度，再以它为图像打分。不像训练数据的图像应得低分。AUROC 达到 99% 则成立，达到 90% 则部分成立。这并不能说明原因如论文所说是 I(S;T) 项。要检验这一点，请选择“不分开”再作比较。</translation>
    </message>
    <message>
        <source>Each run is a point: what t keeps of the image, against what it tells of the class. No run can leave the shaded region. A baseline moves along a curve as β grows. DisenIB&apos;s objective is least at the corner, where the image fixes the label. It holds if both figures fall by 0.1 nats from the least β to the greatest.</source>
        <translation>每次运行是一个点：t 保留了图像的多少信息，对比它说出了类别的多少信息。任何运行都出不了阴影区域。基线随 β 增大沿曲线移动。若图像能决定标签，DisenIB 的目标函数在拐角处最小。从最小到最大的 β，两个数值都下降 0.1 奈特则成立。</translation>
    </message>
    <message>
        <source>An attack nudges each pixel by up to ε, to make the model err. FGSM takes one step, and PGD many small ones. It holds if PGD at 0.1 leaves 80% of the accuracy&apos;s lead over guessing, and in part if it leaves 40%.</source>
        <translation>攻击把每个像素改动至多 ε，让模型出错。FGSM 只走一步，PGD 走许多小步。若 0.1 下的 PGD 还留下准确率超出瞎猜部分的 80%，则成立；留下 40% 则部分成立。</translation>
    </message>
    <message>
        <source>ceiling, with random labels</source>
        <translation>上限（含随机标签）</translation>
    </message>
</context>
<context>
    <name>Command</name>
    <message>
        <source>Show this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>%1 See &quot;disenib %2 --help&quot;.</source>
        <translation>%1 参见“disenib %2 --help”。</translation>
    </message>
    <message>
        <source>Unexpected argument &quot;%1&quot;. See &quot;disenib %2 --help&quot;.</source>
        <translation>多余的参数“%1”。参见“disenib %2 --help”。</translation>
    </message>
    <message>
        <source>An argument is missing. See &quot;disenib %1 --help&quot;.</source>
        <translation>缺少参数。参见“disenib %1 --help”。</translation>
    </message>
    <message>
        <source>--%1 takes one of %2, not &quot;%3&quot;.</source>
        <translation>--%1 只能是 %2 之一，不能是“%3”。</translation>
    </message>
    <message>
        <source>--%1 needs a whole number from 1 to %2, not &quot;%3&quot;.</source>
        <translation>--%1 需要 1 到 %2 的整数，而不是“%3”。</translation>
    </message>
    <message>
        <source>Print the result as one JSON document.</source>
        <translation>将结果输出为一个 JSON 文档。</translation>
    </message>
    <message>
        <source>Where the run&apos;s data is, if it has moved.</source>
        <translation>运行所用数据的新位置（若已移动）。</translation>
    </message>
    <message>
        <source>%1 Say where this run&apos;s data is now with --data.</source>
        <translation>%1 请用 --data 指明此运行的数据现在何处。</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>剩余 %1</translation>
    </message>
    <message>
        <source>--%1 takes one value, and is given twice.</source>
        <translation>--%1 只接受一个值，却给出了两次。</translation>
    </message>
    <message>
        <source>Give --%1 or --no-%1, not both.</source>
        <translation>请只给出 --%1 或 --no-%1 之一。</translation>
    </message>
    <message>
        <source>--%1 has no effect without one of: --%2.</source>
        <translation>--%1 需要与以下之一同用才有作用：--%2。</translation>
    </message>
</context>
<context>
    <name>Comparison</name>
    <message>
        <source>recorded</source>
        <translation>预先录制</translation>
    </message>
    <message>
        <source>%1 = %2 from step %3</source>
        <translation>自第 %3 步起 %1 = %2</translation>
    </message>
    <message>
        <source>live estimate at step %1</source>
        <translation>第 %1 步的实时估计</translation>
    </message>
    <message>
        <source>I(X;T) is near its limit, and may be higher</source>
        <translation>I(X;T) 已接近可测上限，实际可能更高</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>nats</source>
        <translation>奈特</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>few samples, so the leak may be far higher</source>
        <translation>样本少，实际泄漏可能高得多</translation>
    </message>
    <message>
        <source>%1 %2 from step %3</source>
        <translation>自第 %3 步起%1 %2</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>第 %1 步</translation>
    </message>
</context>
<context>
    <name>Config</name>
    <message>
        <source>Cannot open &quot;%1&quot;: %2.</source>
        <translation>无法打开“%1”：%2。</translation>
    </message>
    <message>
        <source>%1 must be a number, with no quotes around it.</source>
        <translation>%1 必须是数字，且不加引号。</translation>
    </message>
    <message>
        <source>data must be text, and changes a list.</source>
        <translation>data 必须是文本，changes 必须是列表。</translation>
    </message>
    <message>
        <source>Each change needs a whole step, and they must be in step order.</source>
        <translation>每项更改都需要整数步数，并按步数排列。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is too large: the limit is %2 bytes.</source>
        <translation>“%1”太大：上限为 %2 字节。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not valid JSON: %2, near line %3.</source>
        <translation>“%1”不是有效的 JSON：%2，在第 %3 行附近。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must hold one JSON object.</source>
        <translation>“%1”必须包含一个 JSON 对象。</translation>
    </message>
    <message>
        <source>way and class_map say the same thing. Keep one of them.</source>
        <translation>way 和 class_map 说的是同一件事。请只保留一个。</translation>
    </message>
    <message>
        <source>data_options can hold label_column, label_pattern and group (texts), attributes, ignore, inputs, categories, numbers and missing (lists of texts), kind (images or vectors), target_kind (classes or number), transpose and invert (true or false), colour_agreement and label_noise (numbers), and width, height and subset (whole numbers above 0).</source>
        <translation>data_options 可以包含 label_column、label_pattern 和 group（文本），attributes、ignore、inputs、categories、numbers 和 missing（文本列表），kind（images 或 vectors），target_kind（classes 或 number），transpose 和 invert（true 或 false），colour_agreement 和 label_noise（数），以及 width、height 和 subset（大于 0 的整数）。</translation>
    </message>
</context>
<context>
    <name>Data</name>
    <message>
        <source>Swap the images&apos; rows and columns. EMNIST gets this by itself.</source>
        <translation>交换图像的行与列。EMNIST 会自动这样处理。</translation>
    </message>
    <message>
        <source>Do not, even for EMNIST.</source>
        <translation>不交换，即使是 EMNIST。</translation>
    </message>
    <message>
        <source>Scale the images to N or WIDTHxHEIGHT. It also shapes flat rows of that many pixels.</source>
        <translation>将图像缩放为 N 或 宽x高。像素数与之相符的一维行也按此成形。</translation>
    </message>
    <message>
        <source>--size needs a size such as 64 or 48x32, not &quot;%1&quot;.</source>
        <translation>--size 需要 64 或 48x32 这样的尺寸，而不是“%1”。</translation>
    </message>
    <message>
        <source>loading</source>
        <translation>正在加载</translation>
    </message>
    <message>
        <source>Files skipped: %1, such as &quot;%2&quot;. &quot;disenib inspect&quot; lists them.</source>
        <translation>跳过了 %1 个文件，例如“%2”。“disenib inspect”可列出全部。</translation>
    </message>
    <message>
        <source>The size must be from 2 to %1 pixels a side.</source>
        <translation>边长必须在 2 到 %1 像素之间。</translation>
    </message>
    <message>
        <source>%1 is not on this machine yet. &quot;disenib fetch %2&quot; downloads it.</source>
        <translation>本机还没有 %1。可用“disenib fetch %2”下载。</translation>
    </message>
    <message>
        <source>The files in &quot;%1&quot; are not %2&apos;s.</source>
        <translation>“%1”中的文件不属于 %2。</translation>
    </message>
    <message>
        <source>%1 &quot;disenib fetch %2&quot; replaces damaged files.</source>
        <translation>%1 “disenib fetch %2”可替换损坏的文件。</translation>
    </message>
    <message>
        <source>%1 is the name of a known set. For your own of that name, give ./%1.</source>
        <translation>%1 是已知数据集的名称。若要用你自己的同名数据，请写 ./%1。</translation>
    </message>
    <message>
        <source>Each row was read as a red, a green and a blue plane.</source>
        <translation>每行按红、绿、蓝三个平面读取。</translation>
    </message>
    <message>
        <source>Each row was read as red, green and blue, pixel by pixel.</source>
        <translation>每行按逐像素的红、绿、蓝读取。</translation>
    </message>
    <message>
        <source>The image at index %1 of &quot;%2&quot; has pixels that are NaN or infinite.</source>
        <translation>“%2”中索引为 %1 的图像含有 NaN 或无穷大的像素。</translation>
    </message>
    <message>
        <source>Pixel values were scaled: %1 is black and %2 is white.</source>
        <translation>像素值已缩放：%1 为黑，%2 为白。</translation>
    </message>
    <message>
        <source>The images in &quot;%1&quot; and &quot;%2&quot; differ in size.</source>
        <translation>“%1”与“%2”中的图像尺寸不同。</translation>
    </message>
    <message>
        <source>The images were transposed.</source>
        <translation>图像已转置。</translation>
    </message>
    <message>
        <source>The images in &quot;%1&quot; have a side of 1 pixel. It must be 2 or more.</source>
        <translation>“%1”中图像的一条边只有 1 像素，至少需要 2 像素。</translation>
    </message>
    <message>
        <source>The images were scaled from %1×%2 to %3×%4.</source>
        <translation>图像已从 %1×%2 缩放为 %3×%4。</translation>
    </message>
    <message>
        <source>The images were scaled down from %1×%2 to %3×%4, the largest size that trains.</source>
        <translation>图像已从 %1×%2 缩小为 %3×%4，这是可训练的最大尺寸。</translation>
    </message>
    <message>
        <source>The images in &quot;%1&quot; would take %2 bytes, and the limit is %3. Draw up to %4 of them (--subset N), or scale them down (--size N).</source>
        <translation>“%1”中的图像需要 %2 字节，而上限是 %3。请抽取至多 %4 张（--subset N），或将其缩小（--size N）。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has only one class, and at least 2 are needed.</source>
        <translation>“%1”只有一个类别，至少需要 2 个。</translation>
    </message>
    <message>
        <source>There is no test split, so a fifth of each class is held out.</source>
        <translation>没有测试集，因此每个类别留出五分之一。</translation>
    </message>
    <message>
        <source>The validation split serves as the test split.</source>
        <translation>验证集被用作测试集。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is cut short, or is not a CIFAR-10 batch of 3073-byte records.</source>
        <translation>“%1”不完整，或不是由 3073 字节记录组成的 CIFAR-10 批文件。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is CIFAR-10&apos;s Python edition, whose pickles are never read. Get the binary version, cifar-10-binary.tar.gz, and unpack it.</source>
        <translation>“%1”是 CIFAR-10 的 Python 版，本程序从不读取 pickle。请获取二进制版 cifar-10-binary.tar.gz 并解压。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds no picture, and was left out.</source>
        <translation>“%1”中没有图片，已略去。</translation>
    </message>
    <message>
        <source>Pictures in &quot;%1&quot; itself have no class, and were skipped.</source>
        <translation>直接位于“%1”中的图片没有类别，已跳过。</translation>
    </message>
    <message>
        <source>None of the pictures in &quot;%1&quot; can be read.</source>
        <translation>“%1”中的图片均无法读取。</translation>
    </message>
    <message>
        <source>The pictures come in %1 sizes, and were all scaled to one.</source>
        <translation>图片有 %1 种尺寸，已统一缩放。</translation>
    </message>
    <message>
        <source>Row %1 of &quot;%2&quot; has %3 columns, and the other rows have %4.</source>
        <translation>“%2”第 %1 行有 %3 列，而其他行有 %4 列。</translation>
    </message>
    <message>
        <source>The first and the last column of &quot;%1&quot; both look like labels. Choose one (--label-column first or last).</source>
        <translation>“%1”的第一列和最后一列都像标签。请选择其一（--label-column first 或 last）。</translation>
    </message>
    <message>
        <source>Neither the first nor the last column of &quot;%1&quot; looks like the labels of 2 to 100 classes. If one is, choose it (--label-column first or last).</source>
        <translation>“%1”的第一列和最后一列都不像 2 到 100 个类别的标签。若其中一列是，请指定（--label-column first 或 last）。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is an archive. Unpack it first.</source>
        <translation>“%1”是压缩包，请先解压。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is empty.</source>
        <translation>“%1”是空的。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds several tables. Give the one you want.</source>
        <translation>“%1”中有多个表格，请指定一个。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no labels, and was skipped.</source>
        <translation>“%1”没有标签，已跳过。</translation>
    </message>
    <message>
        <source>Row %1 of &quot;%2&quot; is longer than %3 bytes, or has a quote that is never closed.</source>
        <translation>“%2”第 %1 行超过 %3 字节，或有未闭合的引号。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds several sets of IDX files. Give one file of the set you want.</source>
        <translation>“%1”中有多套 IDX 文件。请指定所需那套中的一个文件。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an IDX file.</source>
        <translation>“%1”不是 IDX 文件。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; lacks the file %2 (or %2.gz).</source>
        <translation>“%1”缺少文件 %2（或 %2.gz）。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is empty or cut short. Get a new copy.</source>
        <translation>“%1”为空或不完整。请重新获取。</translation>
    </message>
    <message>
        <source>Cannot open &quot;%1&quot;: %2.</source>
        <translation>无法打开“%1”：%2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is damaged and cannot be unpacked. Get a new copy.</source>
        <translation>“%1”已损坏，无法解压。请重新获取。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds more than its header says. Get a new copy.</source>
        <translation>“%1”的内容多于其文件头所述。请重新获取。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a web page, not data: its download failed. Get a new copy.</source>
        <translation>“%1”是网页而不是数据，说明下载失败。请重新获取。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is damaged or cut short, and cannot be unpacked. Get a new copy.</source>
        <translation>“%1”已损坏或不完整，无法解压。请重新获取。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a plain NumPy array.</source>
        <translation>“%1”不是普通的 NumPy 数组。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds pickled Python objects, which are never read. Save it as numbers or strings.</source>
        <translation>“%1”包含经 pickle 序列化的 Python 对象，本程序从不读取。请保存为数字或字符串。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; unpacks to %2 bytes or more, and the limit is %3.</source>
        <translation>“%1”解压后至少有 %2 字节，而上限是 %3。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not hold plain integers or floats.</source>
        <translation>“%1”中不是普通的整数或浮点数。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is an empty array.</source>
        <translation>“%1”是空数组。</translation>
    </message>
    <message>
        <source>One row of &quot;%1&quot; is larger than any image: the limit is %2 pixels a side.</source>
        <translation>“%1”的一行比任何图像都大：边长上限为 %2 像素。</translation>
    </message>
    <message>
        <source>The target y: a column&apos;s name or number from 1, first, last, or an npz key.</source>
        <translation>目标 y：列名、从 1 起的列号、first、last，或 npz 的键。</translation>
    </message>
    <message>
        <source>A column that is no input, but is carried along and measured. May be repeated.</source>
        <translation>不作为输入、但随数据保留并被测量的列。可重复使用。</translation>
    </message>
    <message>
        <source>A column to leave out. May be repeated.</source>
        <translation>要略去的列。可重复使用。</translation>
    </message>
    <message>
        <source>A column or array to take as an input, where it would not be. May be repeated.</source>
        <translation>把原本不是输入的列或数组作为输入。可重复使用。</translation>
    </message>
    <message>
        <source>images or vectors, in place of what was detected.</source>
        <translation>images 或 vectors，取代自动判断的结果。</translation>
    </message>
    <message>
        <source>classes or number, in place of what was detected.</source>
        <translation>classes 或 number，取代自动判断的结果。</translation>
    </message>
    <message>
        <source>Use about N samples, drawn from each class in proportion.</source>
        <translation>使用约 N 个样本，按比例从各类别抽取。</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; is given two roles.</source>
        <translation>列“%1”被指定了两种用途。</translation>
    </message>
    <message>
        <source>The subset must be a number of samples.</source>
        <translation>子集必须是样本的个数。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds no data: no IDX files, no CIFAR-10 batches, no folders of pictures, no npy files, and no single table or npz file.</source>
        <translation>“%1”中没有数据：没有 IDX 文件、CIFAR-10 批次、图片文件夹或 npy 文件，也没有单个表格或 npz 文件。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no column to look for. Name one (--attribute COLUMN), or add labels beside the vectors.</source>
        <translation>“%1”没有可寻找的列。请指定一列（--attribute COLUMN），或在向量旁加上标签。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds no images, so it cannot serve as outliers.</source>
        <translation>“%1”不含图像，不能用作离群样本。</translation>
    </message>
    <message>
        <source>The images in &quot;%1&quot; have %2 values each, which make no square. Give their size (--size WIDTHxHEIGHT), or say that they are no images (--kind vectors).</source>
        <translation>“%1”中每张图像有 %2 个值，构不成正方形。请给出尺寸（--size WIDTHxHEIGHT），或说明它们不是图像（--kind vectors）。</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; gives the split.</source>
        <translation>数据划分由列“%1”给出。</translation>
    </message>
    <message>
        <source>The validation split was added to the training split.</source>
        <translation>验证集已并入训练集。</translation>
    </message>
    <message>
        <source>About %1 of the %2 samples were drawn at random, each class in proportion.</source>
        <translation>从 %2 个样本中按类别比例随机抽取了约 %1 个。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; gives no samples.</source>
        <translation>“%1”没有给出任何样本。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has too few samples to hold some out for testing: no class has 3.</source>
        <translation>“%1”的样本太少，无法留出测试集：没有一个类别达到 3 个。</translation>
    </message>
    <message>
        <source>There is no test split, so a fifth of the samples is held out.</source>
        <translation>没有测试集，因此留出五分之一的样本。</translation>
    </message>
    <message>
        <source>These classes have no sample to train on: %1.</source>
        <translation>这些类别没有可训练的样本：%1。</translation>
    </message>
    <message>
        <source>These classes have no held-out sample, so no figure covers them: %1.</source>
        <translation>这些类别没有留出样本，各项指标不涵盖它们：%1。</translation>
    </message>
    <message>
        <source>Left out as empty: %1.</source>
        <translation>因为空而略去：%1。</translation>
    </message>
    <message>
        <source>Left out as dates or times: %1.</source>
        <translation>作为日期或时间略去：%1。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has %2 columns, and the training table has %3.</source>
        <translation>“%1”有 %2 列，而训练表格有 %3 列。</translation>
    </message>
    <message>
        <source>Missing cells: %1. A missing number counts as the column&apos;s mean, and a missing category is one of its own.</source>
        <translation>缺失的单元格：%1。缺失的数值按该列的均值计，缺失的类别自成一类。</translation>
    </message>
    <message>
        <source>Words among numbers, which were read as missing: %1.</source>
        <translation>数值中夹有文字，已按缺失处理：%1。</translation>
    </message>
    <message>
        <source>Cells with a category that is rare or not in the training rows, which count as none of the others: %1.</source>
        <translation>类别罕见或未在训练行中出现的单元格，不计入任何其他类别：%1。</translation>
    </message>
    <message>
        <source>With one for each category, &quot;%1&quot; has %2 features, and the limit is %3. Leave some columns out (--ignore COLUMN).</source>
        <translation>每个类别计一个特征时，“%1”有 %2 个特征，上限是 %3。请略去一些列（--ignore COLUMN）。</translation>
    </message>
    <message>
        <source>The rows were read as vectors, with each column scaled alone. --kind images overrules that.</source>
        <translation>各行按向量读取，每列单独缩放。可用 --kind images 改变。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds several sets of IDX files. Move the one you want to a folder of its own.</source>
        <translation>“%1”含有多套 IDX 文件。请把需要的一套移到单独的文件夹。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has %2 columns, and the limit is %3.</source>
        <translation>“%1”有 %2 列，上限是 %3。</translation>
    </message>
    <message>
        <source>The vectors in &quot;%1&quot; and &quot;%2&quot; differ in length.</source>
        <translation>“%1”和“%2”中的向量长度不同。</translation>
    </message>
    <message>
        <source>Row %1, column %2 of &quot;%3&quot; holds &quot;%4&quot;, which is no pixel like the others. If the rows are not images, say so (--kind vectors).</source>
        <translation>“%3”第 %1 行第 %2 列是“%4”，与其他像素值不同。如果各行不是图像，请说明（--kind vectors）。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds pictures, which cannot be read as vectors.</source>
        <translation>“%1”含有图片，不能按向量读取。</translation>
    </message>
    <message>
        <source>The label %1 was taken to mean no label. --target-kind classes makes it a class.</source>
        <translation>标签 %1 被视为没有标签。--target-kind classes 可使它成为一个类别。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has more than %2 different labels in &quot;%3&quot;, and the limit is %2 classes. Choose another --label-column, or for a measurement add --target-kind number.</source>
        <translation>“%1”的“%3”中有超过 %2 种不同的标签，上限是 %2 个类别。请另选 --label-column；如果它是测量值，请加上 --target-kind number。</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; of &quot;%2&quot; holds no number that varies.</source>
        <translation>“%2”的列“%1”中没有变化的数值。</translation>
    </message>
    <message>
        <source>The target &quot;%1&quot; was read as a number. --target-kind classes overrules that.</source>
        <translation>目标“%1”按数值读取。可用 --target-kind classes 改变。</translation>
    </message>
    <message>
        <source>Inputs are missing from &quot;%1&quot;. Its keys are %2. Expected images or embeddings, or x_train and x_test.</source>
        <translation>“%1”缺少输入。它的键有 %2。应有 images 或 embeddings，或者 x_train 和 x_test。</translation>
    </message>
    <message>
        <source>These arrays do not hold one plain value for each sample, and were left out: %1.</source>
        <translation>这些数组不是每个样本一个普通值，已略去：%1。</translation>
    </message>
    <message>
        <source>These folders lie beside the splits, and were left out: %1.</source>
        <translation>这些文件夹位于各划分之外，已略去：%1。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds %2 samples or more, and the limit is %3.</source>
        <translation>“%1”至少有 %2 个样本，上限是 %3。</translation>
    </message>
    <message>
        <source>The values in &quot;%1&quot; would take %2 bytes or more, and the limit is %3. Keep fewer of its rows or columns.</source>
        <translation>“%1”中的值至少要占 %2 字节，上限是 %3。请减少行数或列数。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no column &quot;%2&quot;. Give a name, a number from 1, first or last. Its columns are: %3.</source>
        <translation>“%1”没有列“%2”。请给出列名、从 1 起的列号、first 或 last。它的列有：%3。</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; cannot be an input beside images.</source>
        <translation>列“%1”不能与图像一起作为输入。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; lacks these columns, which the run reads: %2.</source>
        <translation>“%1”缺少此运行要读取的这些列：%2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; lacks the column &quot;%2&quot;. Add it, or leave it out everywhere (--ignore COLUMN).</source>
        <translation>“%1”缺少列“%2”。请加上它，或在所有表格中略去它（--ignore COLUMN）。</translation>
    </message>
    <message>
        <source>No column of &quot;%1&quot; is left as an input.</source>
        <translation>“%1”没有剩下可作为输入的列。</translation>
    </message>
    <message>
        <source>Left out because another column has the same name: %1.</source>
        <translation>因与另一列同名而略去：%1。</translation>
    </message>
    <message>
        <source>Left out because there are too many attributes: %1.</source>
        <translation>因属性太多而略去：%1。</translation>
    </message>
    <message>
        <source>%1 rows of &quot;%2&quot; name no picture of this split.</source>
        <translation>“%2”中有 %1 行没有对应此划分中的图片。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has %2 rows, but &quot;%3&quot; has %4. They must describe the same samples, in the same order.</source>
        <translation>“%1”有 %2 行，而“%3”有 %4 行。它们必须按相同顺序描述相同的样本。</translation>
    </message>
    <message>
        <source>Further columns were read from &quot;%1&quot;.</source>
        <translation>已从“%1”读取更多的列。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has %2 samples, but &quot;%3&quot; has %4 labels.</source>
        <translation>“%1”有 %2 个样本，而“%3”有 %4 个标签。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is in Fortran order or has its samples last, for which the limit is %2 bytes. Save it in C order, samples first.</source>
        <translation>“%1”采用 Fortran 顺序或样本维在最后，这种情况的上限是 %2 字节。请按 C 顺序保存，样本维在最前。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has %2 labels a sample. A multi-label set cannot be used: each sample needs one class.</source>
        <translation>“%1”每个样本有 %2 个标签。不能使用多标签数据：每个样本需要一个类别。</translation>
    </message>
    <message>
        <source>The list in row %1 of &quot;%2&quot; has %3 numbers, and those above it have %4.</source>
        <translation>“%2”第 %1 行的列表有 %3 个数，而上面各行有 %4 个。</translation>
    </message>
    <message>
        <source>The lists in &quot;%1&quot; were cut short with &quot;...&quot; when it was saved. Save them with tolist(), or as npy.</source>
        <translation>“%1”中的列表在保存时被“...”截断了。请用 tolist() 保存，或保存为 npy。</translation>
    </message>
    <message>
        <source>Labels are missing from &quot;%1&quot;. Give them as a column, as an array named labels, in a metadata table beside it, or as a folder of pictures for each class.</source>
        <translation>“%1”缺少标签。可以用一列、名为 labels 的数组、旁边的元数据表格，或每个类别一个图片文件夹来给出。</translation>
    </message>
    <message>
        <source>The columns %1 to %2 have one 1 in each row, and were taken for the labels.</source>
        <translation>列 %1 至 %2 每行恰有一个 1，被用作标签。</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; was taken for the target. --label-column chooses another.</source>
        <translation>列“%1”被用作目标。可用 --label-column 另选。</translation>
    </message>
    <message>
        <source>Rows with one value in this column stay on one side of every split. none turns off the search for such a column.</source>
        <translation>此列取值相同的行在每次划分中都留在同一侧。none 表示不自动查找这样的列。</translation>
    </message>
    <message>
        <source>The cells that mean missing, in place of NA, ? and their kin.</source>
        <translation>表示缺失的单元格内容，用来代替 NA、? 等。</translation>
    </message>
    <message>
        <source>Most test rows share a group with training rows, so the data&apos;s own split was not used.</source>
        <translation>大多数测试行与训练行同组，因此未使用数据自带的划分。</translation>
    </message>
    <message>
        <source>%1 test rows share a group with training rows, and were moved to the training split.</source>
        <translation>有 %1 个测试行与训练行同组，已移入训练集。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has too few groups in &quot;%2&quot; to hold some out for testing: no class has 3. Name another column, or none (--group none).</source>
        <translation>“%1”在“%2”中的组太少，无法留出测试组：没有哪个类别有 3 组。请指定另一列，或不分组（--group none）。</translation>
    </message>
    <message>
        <source>There is no test split, so a fifth of the groups is held out.</source>
        <translation>没有测试集，因此留出五分之一的组。</translation>
    </message>
    <message>
        <source>Left out as free text, or for having too many values: %1.</source>
        <translation>因是自由文本或取值过多而略去：%1。</translation>
    </message>
    <message>
        <source>%1 rows have no value in &quot;%2&quot;, where %3 was read as missing. --missing &quot;&quot; keeps such a word as a class.</source>
        <translation>有 %1 行在“%2”中没有值，其中 %3 被当作缺失。--missing &quot;&quot; 可把这样的词保留为一个类别。</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; of &quot;%2&quot; has %3 categories, and an audit looks for up to %4. Merge the rare ones, or if it says whose row it is, name it as the group (--group COLUMN).</source>
        <translation>“%2”的列“%1”有 %3 个类别，而审计最多查找 %4 个。请合并少见的类别；如果该列表明行属于谁，请把它指定为组（--group COLUMN）。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is an identifier that repeats, so rows with one value there stay on one side of every split. --group none turns that off.</source>
        <translation>“%1”是重复出现的标识符，因此取值相同的行在每次划分中都留在同一侧。--group none 可关闭此功能。</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; of &quot;%2&quot; holds a list. A target, an attribute or a group needs one value a row.</source>
        <translation>“%2”的列“%1”是列表。目标、属性或组要求每行一个值。</translation>
    </message>
    <message>
        <source>These columns are identifiers, and no inputs: %1.</source>
        <translation>这些列是标识符，不作为输入：%1。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not fit this run: it lacks columns that the run reads.</source>
        <translation>“%1”与此运行不符：缺少该运行要读取的列。</translation>
    </message>
    <message>
        <source>Read this column as categories. May be repeated.</source>
        <translation>把这一列读作类别。可以重复。</translation>
    </message>
    <message>
        <source>Read this column as numbers. May be repeated.</source>
        <translation>把这一列读作数值。可以重复。</translation>
    </message>
    <message>
        <source>For coloured-mnist: the share of training digits that get their class&apos;s own colour. The default is 0.</source>
        <translation>用于 coloured-mnist：染上本类颜色的训练数字所占的比例。默认为 0。</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; is given two types.</source>
        <translation>列“%1”被指定了两种类型。</translation>
    </message>
    <message>
        <source>The colour agreement must be a number from 0 to 1.</source>
        <translation>颜色一致率必须是 0 到 1 之间的数。</translation>
    </message>
    <message>
        <source>There is no data at &quot;%1&quot;. Give a file or a folder, or one of the names %2.</source>
        <translation>“%1”处没有数据。请给出文件或文件夹，或者以下名称之一：%2。</translation>
    </message>
    <message>
        <source>All of &amp;MNIST…</source>
        <translation>完整 MNIST(&amp;M)…</translation>
    </message>
    <message>
        <source>5,000 &amp;Digits of MNIST…</source>
        <translation>MNIST 的 5,000 个数字(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Coloured Digits…</source>
        <translation>彩色数字(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Fashion-MNIST…</source>
        <translation>Fashion-MNIST(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Shapes…</source>
        <translation>几何图形(&amp;S)…</translation>
    </message>
    <message>
        <source>A Census &amp;Table: Adult…</source>
        <translation>人口普查表格：Adult(&amp;T)…</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds volumes, films, or pictures that have not 1, 3 or 4 channels. Keep one channel, as x[..., 0] does, or read all values as a vector (--kind vectors).</source>
        <translation>“%1”中是体数据、影片，或通道数不是 1、3、4 的图片。请只保留一个通道，如 x[..., 0]，或把所有值读作向量（--kind vectors）。</translation>
    </message>
    <message>
        <source>%1 rows are NaN or empty in every input, and were left out. Fill them in to keep them.</source>
        <translation>有 %1 行的每个输入都是 NaN 或空值，已被略去。填上数值即可保留。</translation>
    </message>
    <message>
        <source>%1 samples of &quot;%2&quot; have no label, and were left out. Give them one to keep them.</source>
        <translation>“%2”中有 %1 个样本没有标签，已被略去。给它们标签即可保留。</translation>
    </message>
    <message>
        <source>Column %1 of &quot;%2&quot; is not UTF-8 text. Save the file as CSV UTF-8, or convert it from its encoding, such as GBK or CP1252: iconv -f GBK -t UTF-8 old.csv &gt; new.csv</source>
        <translation>“%2”的第 %1 列不是 UTF-8 文本。请把文件另存为 CSV UTF-8，或从原编码（如 GBK 或 CP1252）转换：iconv -f GBK -t UTF-8 old.csv &gt; new.csv</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; of &quot;%2&quot; is in %3, and the run learned it in %4. Convert it first.</source>
        <translation>“%2”的列“%1”以 %3 为单位，而此运行学习时用的是 %4。请先换算。</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; of &quot;%2&quot; holds no numbers, or none with one unit.</source>
        <translation>“%2”的列“%1”中没有数值，或单位不统一。</translation>
    </message>
    <message>
        <source>Values that differ only in letter case or spacing were read as one, in: %1.</source>
        <translation>以下列中，仅大小写或空格不同的值被读作同一个值：%1。</translation>
    </message>
    <message>
        <source>Row %1 of &quot;%2&quot; sums up the others, and was left out. If it is a sample, move it above the last row.</source>
        <translation>“%2”的第 %1 行是其他行的合计，已被略去。如果它是样本，请把它移到最后一行之上。</translation>
    </message>
    <message>
        <source>Infinite numbers, which count as the column&apos;s mean: %1.</source>
        <translation>无穷大的数按该列的均值计：%1。</translation>
    </message>
    <message>
        <source>%1 rows are infinite in &quot;%2&quot;, and so have no value to learn. Give them a number to keep them.</source>
        <translation>有 %1 行的“%2”为无穷大，没有可学习的值。给它们一个数即可保留。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds %2 vectors of %3 for each sample, as token states do. Give one vector a sample, such as x.mean(axis=1), or say what they are (--kind images or vectors).</source>
        <translation>“%1”的每个样本有 %2 个长度为 %3 的向量，像是词元状态。请为每个样本给出一个向量，如 x.mean(axis=1)，或说明它们是什么（--kind images 或 vectors）。</translation>
    </message>
    <message>
        <source>The shards &quot;%1&quot; and &quot;%2&quot; differ in type, order or shape, and cannot be joined.</source>
        <translation>分片“%1”和“%2”的类型、顺序或形状不同，无法拼接。</translation>
    </message>
    <message>
        <source>Some shards are missing from &quot;%1&quot;: it has %2, from %3 to %4. Add the others, or number these without gaps.</source>
        <translation>“%1”缺少一些分片：现有 %2 个，编号从 %3 到 %4。请补上其余分片，或给现有分片连续编号。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a zip archive with no NumPy arrays. Unpack it first: unzip data.zip -d data</source>
        <translation>“%1”是不含 NumPy 数组的 zip 压缩包。请先解压：unzip data.zip -d data</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was read from %2 numbered shards, in order.</source>
        <translation>“%1”是从 %2 个编号分片按顺序读入的。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is in the format %2, which is not read. This line converts such a file: %3</source>
        <translation>“%1”的格式是 %2，本程序不读取。这一行可以转换此类文件：%3</translation>
    </message>
    <message>
        <source>The classes are the folders in &quot;%1&quot;. These lie beside it, and were left out: %2.</source>
        <translation>类别是“%1”中的各个文件夹。以下内容在它旁边，已被略去：%2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds no table. Data can be a table as text, JSON Lines, npz, npy or safetensors files, IDX files, CIFAR-10 batches, or a folder of pictures.</source>
        <translation>“%1”中没有表格。数据可以是文本表格、JSON Lines、npz、npy 或 safetensors 文件、IDX 文件、CIFAR-10 批文件，或图片文件夹。</translation>
    </message>
    <message>
        <source>Which column of &quot;%1&quot; is the target? These could be: %2. Choose one (--label-column NAME).</source>
        <translation>“%1”的哪一列是目标？可能是：%2。请选择一列（--label-column NAME）。</translation>
    </message>
    <message>
        <source>Line %1 of &quot;%2&quot; is not one JSON object (%3). Save the rows as JSON Lines, with one object a line.</source>
        <translation>“%2”的第 %1 行不是一个 JSON 对象（%3）。请把各行保存为 JSON Lines，每行一个对象。</translation>
    </message>
    <message>
        <source>The list &quot;%5&quot; in row %1 of &quot;%2&quot; has %3 numbers, and those above it have %4. If it is no input, leave it out (--ignore KEY).</source>
        <translation>“%2”第 %1 行的列表“%5”有 %3 个数，而上面各行有 %4 个。如果它不是输入，请把它排除（--ignore KEY）。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is in the format %2, which is not read. Save it as CSV, JSON Lines, npz, npy or safetensors, or as folders of pictures.</source>
        <translation>“%1”是 %2 格式，无法读取。请保存为 CSV、JSON Lines、npz、npy、safetensors 或图片文件夹。</translation>
    </message>
    <message>
        <source>Swap light and dark, also in all that is shown. Dark ink on white needs no flag.</source>
        <translation>交换明暗，显示的一切也随之交换。白纸黑字不需要任何参数。</translation>
    </message>
    <message>
        <source>Let the networks read the pixels as they are, even on a light ground.</source>
        <translation>即使底色是浅色，也让网络按原样读取像素。</translation>
    </message>
    <message>
        <source>&amp;Game Characters…</source>
        <translation>游戏角色(&amp;G)…</translation>
    </message>
    <message>
        <source>These look like ink on paper. They get sliders for slant, thickness and width, and photos are read glyph by glyph.</source>
        <translation>这些看起来是纸上的笔迹。它们会有倾斜、粗细和宽度滑块，照片会逐个字形读取。</translation>
    </message>
    <message>
        <source>These look like flat shapes that move about on a plain ground. They get sliders for place, size and rotation.</source>
        <translation>这些看起来是在纯色底上移动的平面形状。它们会有位置、大小和旋转滑块。</translation>
    </message>
    <message>
        <source>The ground is light, so the networks work on the negative. Pictures are still shown as you gave them.</source>
        <translation>底色是浅色，所以网络处理的是负片。图片仍按你提供的样子显示。</translation>
    </message>
    <message>
        <source>With about %1 training images a class, moved copies are added, and the critic helps the class map.</source>
        <translation>每类约有 %1 张训练图片，因此会加入移动过的副本，并由判别器协助类别映射。</translation>
    </message>
    <message>
        <source>Each glyph was cropped, scaled to %1×%2 and thickened, as MNIST&apos;s digits were.</source>
        <translation>每个字形都像 MNIST 的数字那样被裁剪、缩放到 %1×%2 并加粗。</translation>
    </message>
    <message>
        <source>There are no labels, so each array is one class, and is named after its file or key.</source>
        <translation>没有标签，因此每个数组算作一类，并以它的文件名或键名命名。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not pair each label&apos;s number with a name, and was left out.</source>
        <translation>“%1”没有把每个标签编号与名称配对，已被略去。</translation>
    </message>
    <message>
        <source>The classes&apos; names were read from &quot;%1&quot;.</source>
        <translation>类别名称读自“%1”。</translation>
    </message>
    <message>
        <source>What is transparent was filled with one tone in all pictures: %1, where 0 is black and 255 is white.</source>
        <translation>所有图片的透明部分都用同一色调填充：%1（0 为黑，255 为白）。</translation>
    </message>
    <message>
        <source>The %1 top folders are the classes, but they hold %2 further folders, such as &quot;%3&quot;. If those are the classes, make &quot;subfolder&quot; the target (--label-column subfolder).</source>
        <translation>顶层的 %1 个文件夹被当作类别，但它们还包含 %2 个文件夹，例如“%3”。如果后者才是类别，请把“subfolder”设为目标（--label-column subfolder）。</translation>
    </message>
    <message>
        <source>Draw this share of the labels again, from all classes, in both splits.</source>
        <translation>在训练集和测试集中，把这一比例的标签从所有类别里重新抽取。</translation>
    </message>
    <message>
        <source>The label noise must be a number from 0 to 1.</source>
        <translation>标签噪声必须是 0 到 1 之间的数。</translation>
    </message>
    <message>
        <source>Label noise needs a target that is classes.</source>
        <translation>标签噪声要求目标是类别。</translation>
    </message>
    <message>
        <source>In both splits, %1% of the labels were drawn again from all classes. So even a perfect reader scores only about %2%.</source>
        <translation>训练集和测试集中各有 %1% 的标签从所有类别里重新抽取。因此即使完全读对，得分也只有约 %2%。</translation>
    </message>
    <message>
        <source>These look like characters on a plain ground, whose colours tell who they are. So s sees only their outline, and the paper&apos;s critic keeps t and s apart.</source>
        <translation>这些看起来是纯色底上的角色，凭颜色就能认出是谁。因此 s 只看轮廓，并由论文的判别器分开 t 和 s。</translation>
    </message>
    <message>
        <source>A run remembers how its data is read: leave out --%1.</source>
        <translation>运行会记住数据的读取方式：请去掉 --%1。</translation>
    </message>
    <message>
        <source>--%1 applies only to coloured-mnist.</source>
        <translation>--%1 只适用于 coloured-mnist。</translation>
    </message>
    <message>
        <source>--%1 applies only to images, and this data was read as vectors.</source>
        <translation>--%1 只适用于图像，而此数据是按向量读取的。</translation>
    </message>
    <message>
        <source>%1 names in &quot;%2&quot; are not UTF-8, so they cannot be read: %3. Rename them, as &quot;convmv -f gbk -t utf8 -r --notest FOLDER&quot; does for Chinese names.</source>
        <translation>“%2”中有 %1 个名称不是 UTF-8，因此无法读取：%3。请重命名；中文名称可用“convmv -f gbk -t utf8 -r --notest FOLDER”转换。</translation>
    </message>
    <message>
        <source>%1 links in &quot;%2&quot; lead nowhere: %3. Restore their files, or delete them.</source>
        <translation>“%2”中有 %1 个链接已失效：%3。请恢复它们指向的文件，或删除它们。</translation>
    </message>
    <message>
        <source>The table was read, and not the arrays beside it: %1. To read one of those, give its file.</source>
        <translation>读取的是表格，而不是它旁边的数组：%1。要读取其中之一，请指定它的文件。</translation>
    </message>
    <message>
        <source>%1 test samples are copies of training samples, and were moved to the training split.</source>
        <translation>有 %1 个测试样本是训练样本的副本，已移入训练集。</translation>
    </message>
    <message>
        <source>%1 samples are copies of others, and too few differ to hold any out. So the test figures may come from memory alone.</source>
        <translation>有 %1 个样本是其他样本的副本，而互不相同的样本太少，无法留出。因此测试数值可能只是靠记忆得到的。</translation>
    </message>
    <message>
        <source>%1 of the %2 samples are copies of others, or nearly so. A fifth of the different ones is held out, each with its copies.</source>
        <translation>%2 个样本中有 %1 个是其他样本的副本或近似副本。已留出互不相同的样本的五分之一，连同各自的副本。</translation>
    </message>
    <message>
        <source>Most test samples are copies of training samples, so the data&apos;s own split was not used.</source>
        <translation>大多数测试样本是训练样本的副本，因此未使用数据自带的划分。</translation>
    </message>
    <message>
        <source>This build reads only images in classes: it has no plug-in for tables and numbers.</source>
        <translation>此版本只能读取分类图像：它没有处理表格和数值的插件。</translation>
    </message>
    <message>
        <source>Data: %1, %2 images</source>
        <translation>数据：%1，%2 张图像</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>%1 grey images of %2×%3</source>
        <translation>%1 张 %2×%3 的灰度图像</translation>
    </message>
    <message>
        <source>%1 colour images of %2×%3</source>
        <translation>%1 张 %2×%3 的彩色图像</translation>
    </message>
    <message>
        <source>%1 in %2 classes: %3 to train on, %4 held out.</source>
        <translation>%1，分为 %2 类：%3 个用于训练，%4 个留出。</translation>
    </message>
    <message>
        <source>Include %1 of the held-out images</source>
        <translation>包含 %1 张留出的图像</translation>
    </message>
    <message>
        <source>Near this value</source>
        <translation>接近此值</translation>
    </message>
    <message>
        <source>%1, with the number %9 as the target: %3 to train on, %4 held out.</source>
        <translation>%1，以数值 %9 为目标：%3 个用于训练，%4 个留出。</translation>
    </message>
    <message>
        <source>Data: %1, %2 rows</source>
        <translation>数据：%1，%2 行</translation>
    </message>
    <message>
        <source>Include %1 of the held-out rows</source>
        <translation>包含 %1 个留出的数据行</translation>
    </message>
    <message>
        <source>%1 rows of %2 values</source>
        <translation>%1 行，每行 %2 个值</translation>
    </message>
    <message>
        <source>Class: %9</source>
        <translation>类别：%9</translation>
    </message>
    <message>
        <source>Is searched for in each picture&apos;s file name. Its group named label is the class, and any other named group is an attribute.</source>
        <translation>在每张图片的文件名中查找。名为 label 的分组是类别，其他命名分组是属性。</translation>
    </message>
    <message>
        <source>--%1 applies only to a folder of pictures.</source>
        <translation>--%1 只适用于图片文件夹。</translation>
    </message>
    <message>
        <source>The pattern &quot;%1&quot; is no regular expression: %2.</source>
        <translation>模式“%1”不是正则表达式：%2。</translation>
    </message>
    <message>
        <source>The pattern &quot;%1&quot; names no group. Write the class as (?&lt;label&gt;…).</source>
        <translation>模式“%1”没有命名分组。请把类别写成 (?&lt;label&gt;…)。</translation>
    </message>
    <message>
        <source>%1 files are named as masks or thumbnails of other pictures, and were left out.</source>
        <translation>有 %1 个文件的名字表明它们是其他图片的掩膜或缩略图，已被略去。</translation>
    </message>
    <message>
        <source>The pattern &quot;%1&quot; matches no name in &quot;%2&quot;, such as &quot;%3&quot;.</source>
        <translation>模式“%1”与“%2”中的文件名都不匹配，例如“%3”。</translation>
    </message>
    <message>
        <source>The pictures in &quot;%1&quot; lie in no class folders. If their names hold the class, read it with --label-pattern &apos;%2&apos;</source>
        <translation>“%1”中的图片不在类别文件夹里。如果文件名含有类别，请这样读取：--label-pattern &apos;%2&apos;</translation>
    </message>
    <message>
        <source>These look like cropped glyphs, so each keeps its proportions.</source>
        <translation>这些像是裁剪过的字形，所以每个都保持原有的长宽比。</translation>
    </message>
    <message>
        <source>These get the recipe for photographs. The width of s follows from how much the pictures of one class vary.</source>
        <translation>这些图片使用照片的配方。s 的宽度取决于同一类别的图片变化有多大。</translation>
    </message>
    <message>
        <source>There are enough pictures for the class map, so they get the general recipe.</source>
        <translation>图片多到足以使用类别映射，所以使用通用配方。</translation>
    </message>
    <message>
        <source>Photographs train at %1×%2, which is quick. --size sets another size.</source>
        <translation>照片以 %1×%2 训练，这样较快。--size 可以设定其他尺寸。</translation>
    </message>
    <message>
        <source>The class and the attributes together name each picture. So a swap has a true answer, which is the other class with the same attributes.</source>
        <translation>类别和属性合起来能确定每张图片。所以交换有真实答案，即属性相同的另一个类别。</translation>
    </message>
</context>
<context>
    <name>Differences</name>
    <message>
        <source>all</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>no change</source>
        <translation>无改动</translation>
    </message>
    <message>
        <source>%1: %2 → %3</source>
        <translation>%1：%2 → %3</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Random labels</source>
        <translation>随机标签</translation>
    </message>
    <message>
        <source>During training</source>
        <translation>训练期间</translation>
    </message>
</context>
<context>
    <name>Download</name>
    <message>
        <source>Cannot write &quot;%1&quot;: %2.</source>
        <translation>无法写入“%1”：%2。</translation>
    </message>
    <message>
        <source>it sent far too much</source>
        <translation>对方发送的数据过多</translation>
    </message>
    <message>
        <source>it answered with HTTP status %1</source>
        <translation>对方返回 HTTP 状态 %1</translation>
    </message>
    <message>
        <source>it stopped answering</source>
        <translation>对方停止了响应</translation>
    </message>
    <message>
        <source>Cannot download %1.gz (%2). Without a network, put these four files, packed or not, in &quot;%3&quot;: %4.</source>
        <translation>无法下载 %1.gz（%2）。若没有网络，请把这四个文件（压缩与否均可）放入“%3”：%4。</translation>
    </message>
    <message>
        <source>Cannot write in the folder &quot;%1&quot;.</source>
        <translation>无法写入文件夹“%1”。</translation>
    </message>
    <message>
        <source>what it sent is not this file of %1: the checksum differs</source>
        <translation>对方发送的不是 %1 的这个文件：校验和不符</translation>
    </message>
</context>
<context>
    <name>Encode</name>
    <message>
        <source>Name at least one picture. See &quot;disenib encode --help&quot;.</source>
        <translation>请至少指定一张图片。参见“disenib encode --help”。</translation>
    </message>
    <message>
        <source>Unsure of &quot;%1&quot;: it is unlike the training images.</source>
        <translation>对“%1”没有把握：它不像训练图像。</translation>
    </message>
    <message>
        <source>Give either pictures, or --data DATA with --out CODES.npz or CODES.csv.</source>
        <translation>请给出图片，或者给出 --data DATA 以及 --out CODES.npz 或 CODES.csv。</translation>
    </message>
    <message>
        <source>New rows or images. A table&apos;s columns are matched by name.</source>
        <translation>新的行或图像。表格的列按名称匹配。</translation>
    </message>
    <message>
        <source>The file for their codes.</source>
        <translation>存放其编码的文件。</translation>
    </message>
    <message>
        <source>--codes takes any of s, t and prediction, with commas between, not &quot;%1&quot;.</source>
        <translation>--codes 接受 s、t 和 prediction 中的任意几个，以逗号分隔，而不是“%1”。</translation>
    </message>
    <message>
        <source>Usage: disenib encode RUN IMAGE... [options]
       disenib encode RUN --data DATA --out CODES.npz|CODES.csv [options]

Prepares each picture as the run&apos;s data was, and prints its class. --json adds its codes.
With --data, it writes the audited s of every row or image, with its number and its identifiers.</source>
        <translation>用法：disenib encode RUN IMAGE... [选项]
      disenib encode RUN --data DATA --out CODES.npz|CODES.csv [选项]

按此运行的数据那样处理每张图片，并输出其类别。--json 会加上编码。
使用 --data 时，写出每行或每张图像经审计的 s，以及行号和标识符。</translation>
    </message>
    <message>
        <source>What to write: s (the default), t or prediction. The last two tell the target.</source>
        <translation>要写出的内容：s（默认）、t 或 prediction。后两者会透露目标。</translation>
    </message>
    <message>
        <source>Add the codes&apos; noise, as the audit does. This is the default.</source>
        <translation>像审计那样给编码加上噪声。这是默认行为。</translation>
    </message>
    <message>
        <source>Leave the noise off. The codes may then tell more than the audit says.</source>
        <translation>不加噪声。此时编码透露的信息可能多于审计结果。</translation>
    </message>
    <message>
        <source>The writing in &quot;%1&quot; was not upright, so it was turned. If it is misread, turn the picture yourself.</source>
        <translation>“%1”中的字没有摆正，已被旋转。如果读错了，请自己旋转图片。</translation>
    </message>
    <message>
        <source>Draw that noise from N, and not from the run&apos;s secret. Whoever knows N can test a guess of a row.</source>
        <translation>由 N 而不是运行的密钥生成噪声。知道 N 的人可以验证对某一行的猜测。</translation>
    </message>
    <message>
        <source>--%1 has no effect without the noise.</source>
        <translation>不加噪声时，--%1 没有作用。</translation>
    </message>
</context>
<context>
    <name>Engine</name>
    <message>
        <source>This build cannot train with CUDA: its LibTorch has none, or finds no driver.</source>
        <translation>此版本无法用 CUDA 训练：它的 LibTorch 不含 CUDA，或找不到驱动。</translation>
    </message>
    <message>
        <source>CUDA finds no GPU.</source>
        <translation>CUDA 没有找到 GPU。</translation>
    </message>
    <message>
        <source>The run&apos;s networks give numbers that are not finite.</source>
        <translation>这次运行的网络给出了非有限的数。</translation>
    </message>
</context>
<context>
    <name>Evaluate</name>
    <message>
        <source>Add the accuracy under FGSM and PGD at 0.1, 0.2 and 0.3.</source>
        <translation>附加 FGSM 和 PGD 在 0.1、0.2、0.3 下的准确率。</translation>
    </message>
    <message>
        <source>Add how well outliers are detected: noise, or other data.</source>
        <translation>附加离群检测的效果：针对噪声或其他数据。</translation>
    </message>
    <message>
        <source>standard (the default), or the kinder one of the authors.</source>
        <translation>standard（默认），或较宽松的作者协议 authors。</translation>
    </message>
    <message>
        <source>attacks</source>
        <translation>攻击</translation>
    </message>
    <message>
        <source>FGSM leaves much more accuracy than PGD does. That gain is gradient masking, not robustness: quote pgd.</source>
        <translation>FGSM 下的准确率远高于 PGD。这部分优势来自梯度掩蔽，而非鲁棒性：请引用 pgd。</translation>
    </message>
    <message>
        <source>Usage: disenib evaluate RUN [options]

Measures a run on its whole test split. Information is in nats.</source>
        <translation>用法：disenib evaluate RUN [选项]

在整个测试集上评估一次运行。信息量以奈特计。</translation>
    </message>
    <message>
        <source>This run is unfinished: step %1 of %2.</source>
        <translation>此运行尚未完成：第 %1 步，共 %2 步。</translation>
    </message>
    <message>
        <source>Attacks, outliers and the authors&apos; protocol need a run on images in classes.</source>
        <translation>攻击、离群检测和作者的评测方案需要在分类图像上训练的运行。</translation>
    </message>
</context>
<context>
    <name>Exact</name>
    <message>
        <source>The share of the labels that are drawn again.</source>
        <translation>重新抽取的标签所占的比例。</translation>
    </message>
    <message>
        <source>How often the largest picture has the next kind&apos;s label.</source>
        <translation>最大的图片带有下一种形状标签的概率。</translation>
    </message>
    <message>
        <source>disenib (the default), or ib for the ordinary bottleneck.</source>
        <translation>disenib（默认），或 ib（普通的信息瓶颈）。</translation>
    </message>
    <message>
        <source>The bottleneck&apos;s price of I(X;T). The default is 0.1.</source>
        <translation>信息瓶颈中 I(X;T) 的价格。默认为 0.1。</translation>
    </message>
    <message>
        <source>Of DisenIB&apos;s three terms. The default is 1,1,1.</source>
        <translation>DisenIB 三项的权重。默认为 1,1,1。</translation>
    </message>
    <message>
        <source>How many states s has. The default is 6.</source>
        <translation>s 的状态数。默认为 6。</translation>
    </message>
    <message>
        <source>--%1 does not apply to --objective ib.</source>
        <translation>--%1 不适用于 --objective ib。</translation>
    </message>
    <message>
        <source>--%1 needs --objective ib.</source>
        <translation>--%1 需要 --objective ib。</translation>
    </message>
    <message>
        <source>--%1 does not apply to a joint table.</source>
        <translation>--%1 不适用于联合分布表。</translation>
    </message>
    <message>
        <source>Usage: disenib exact [options]

Finds the best codes for 24 small pictures, or for a joint table, and adds up their information.</source>
        <translation>用法：disenib exact [选项]

为 24 张小图片或一张联合分布表找出最佳编码，并把其中的信息加起来。</translation>
    </message>
    <message>
        <source>A table with a row for each x and a column for each y.</source>
        <translation>一张表，每个 x 一行，每个 y 一列。</translation>
    </message>
    <message>
        <source>Adds the bottleneck&apos;s optimum at 50 values of beta.</source>
        <translation>另外给出信息瓶颈在 50 个 beta 值下的最优解。</translation>
    </message>
    <message>
        <source>The first row of &quot;%1&quot; counts up from 0, so it may be a header or counts. Give the table a header of words.</source>
        <translation>“%1”的第一行从 0 起递增，既可能是表头，也可能是计数。请给表加上文字表头。</translation>
    </message>
    <message>
        <source>The first column of &quot;%1&quot; counts up, so it may be row names or counts. Head row names with x, or put them in front of such counts.</source>
        <translation>“%1”的第一列逐行递增，既可能是行名，也可能是计数。行名请以 x 为表头；若是计数，请在它前面加上行名。</translation>
    </message>
    <message>
        <source>Row %1, column %2 of &quot;%3&quot; is negative: %4. A count cannot be.</source>
        <translation>“%3”第 %1 行第 %2 列是负数：%4。计数不能为负。</translation>
    </message>
    <message>
        <source>Row %1, column %2 of &quot;%3&quot; is no number: %4</source>
        <translation>“%3”第 %1 行第 %2 列不是数字：%4</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is too large. A joint table may have %2 rows and %3 columns.</source>
        <translation>“%1”太大。联合分布表最多可有 %2 行、%3 列。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no counts.</source>
        <translation>“%1”中没有计数。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs a column of counts for each label, and at least two.</source>
        <translation>“%1”需要每个标签一列计数，且至少两列。</translation>
    </message>
    <message>
        <source>Row %1 of &quot;%2&quot; has %3 cells, and the first row has %4.</source>
        <translation>“%2”第 %1 行有 %3 格，而第一行有 %4 格。</translation>
    </message>
    <message>
        <source>%1 takes a number from 0 to %2, and not &quot;%3&quot;.</source>
        <translation>%1 需要 0 到 %2 的数，而不是“%3”。</translation>
    </message>
    <message>
        <source>objective takes disenib or ib, and not &quot;%1&quot;.</source>
        <translation>objective 只能取 disenib 或 ib，而不是“%1”。</translation>
    </message>
    <message>
        <source>s-states takes a whole number from 1 to %1, and not &quot;%2&quot;.</source>
        <translation>s-states 需要 1 到 %1 的整数，而不是“%2”。</translation>
    </message>
    <message>
        <source>weights takes three numbers, such as 1,1,0.5.</source>
        <translation>weights 需要三个数，例如 1,1,0.5。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is none of these: %2.</source>
        <translation>“%1”不在可选范围内：%2。</translation>
    </message>
    <message>
        <source>Estimates against the truth</source>
        <translation>估计值与真值</translation>
    </message>
    <message>
        <source>On real data, information has to be estimated. Here t is a multiple of a Gaussian x, plus noise, so the truth has a formula. The code that draws the Live page&apos;s curves estimates it from N samples.
The lower bound can never exceed ln N. Where the two bounds agree, both are right. The critic learns from fresh samples for 300 steps. Its figure is no bound, so the Live page cuts it off at the lower one. Nothing works against the critic here, while in a run the encoders do.
The live plots use 1,000 samples, and the final figures up to 10,000. Below 2,000, each point is the mean of several draws.</source>
        <translation>在真实数据上，信息只能估计。这里 t 是高斯变量 x 的倍数再加噪声，所以真值有公式。绘制“实时”页曲线的那段代码用 N 个样本来估计它。
下界永远不会超过 ln N。两个界一致时，两者都准确。判别器用新样本学习 300 步。它的数值不是界，所以“实时”页把它截在下界处。这里没有谁与判别器作对，而在训练中编码器会。
实时曲线使用 1,000 个样本，最终数值最多使用 10,000 个。少于 2,000 个时，每个点是多次抽样的平均。</translation>
    </message>
    <message>
        <source>The information plane</source>
        <translation>信息平面</translation>
    </message>
    <message>
        <source>Drag along the curve to choose β.</source>
        <translation>沿曲线拖动以选择 β。</translation>
    </message>
    <message>
        <source>The curve is the most that any code can tell of the label, for what it keeps of the picture. It joins the best codes that the Blahut-Arimoto iteration finds at 50 values of β. Its slope is β. The dot is the present t, and the thin line is the way that it came.</source>
        <translation>曲线表示：保留图片这么多信息的编码，最多能说出标签的多少。它连接的是 Blahut-Arimoto 迭代在 50 个 β 值下找到的最佳编码，斜率就是 β。圆点是当前的 t，细线是它走过的路。</translation>
    </message>
    <message>
        <source>The exact figures</source>
        <translation>精确数值</translation>
    </message>
    <message>
        <source>Each is a sum, and no estimate. The marks are the paper&apos;s ideal.</source>
        <translation>每个都是求和，不是估计。竖线是论文的理想值。</translation>
    </message>
    <message>
        <source>The figures of the present codes are exact. The codes themselves are the best that a search finds from several starts, so where few starts agree, a better code may exist.
In the paper&apos;s ideal, t keeps all that the pictures tell of the label, and holds no more than H(Y). s and the label name the picture, and the two codes share nothing.</source>
        <translation>当前编码的各项数值是精确的。编码本身是从多个起点搜索到的最佳结果，所以当只有少数起点一致时，可能还有更好的编码。
在论文的理想情形中，t 保留图片关于标签的全部信息，且所含不超过 H(Y)。s 和标签一起确定图片，两个编码互不共享。</translation>
    </message>
    <message>
        <source>A world small enough to add up</source>
        <translation>小到可以逐项相加的世界</translation>
    </message>
    <message>
        <source>There are four kinds of picture in six sizes. The label names the kind, and the size is the style. No network is trained: each code is a table, which gives every picture a state. A striped picture takes several states, each as often as its stripe is wide.
A state of t has the colour of the label that it speaks for. Paler and darker shades are other states for the same label, and grey says nothing of it. The colours of s only tell its states apart.
The sliders for the labels and for β carry on from the last optimum. Any other change starts from random codes.</source>
        <translation>图片有四种形状、六种大小。标签说的是形状，大小就是风格。这里不训练网络：每个编码是一张表，给每张图片一个状态。带条纹的图片会取多个状态，条纹越宽，取得越多。
t 的状态带有它所代表的标签的颜色。深浅不同的是同一标签的其他状态，灰色表示与标签无关。s 的颜色只用来区分状态。
标签和 β 的滑块从上一个最优解继续。其他改动都从随机编码开始。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no counts, or only one row of them.</source>
        <translation>“%1”中没有计数，或只有一行计数。</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>Usage: disenib export RUN [options]

Writes parts of a run to other files.</source>
        <translation>用法：disenib export RUN [选项]

把运行的各部分写入其他文件。</translation>
    </message>
    <message>
        <source>Codes and reconstructions of every image, for NumPy.</source>
        <translation>每张图像的编码与重建，供 NumPy 使用。</translation>
    </message>
    <message>
        <source>The live measurements, one row a step.</source>
        <translation>实时测量值，每步一行。</translation>
    </message>
    <message>
        <source>The model and its curves alone, for sharing.</source>
        <translation>仅含模型及其曲线，便于分享。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is named twice. Each output needs a file of its own.</source>
        <translation>“%1”出现了两次。每项输出都需要单独的文件。</translation>
    </message>
    <message>
        <source>Say what to export. See &quot;disenib export --help&quot;.</source>
        <translation>请指明要导出什么。参见“disenib export --help”。</translation>
    </message>
    <message>
        <source>This code&apos;s dimensions are 0 to %1.</source>
        <translation>此编码的维度编号为 0 到 %1。</translation>
    </message>
    <message>
        <source>--text takes up to %1 characters: spaces, and this run&apos;s class names.</source>
        <translation>--text 最多 %1 个字符，只能是空格和此运行的类别名。</translation>
    </message>
    <message>
        <source>One of the figures below, written to --out.</source>
        <translation>下列图表之一，写入 --out。</translation>
    </message>
    <message>
        <source>The figure&apos;s file. Its ending gives the format.</source>
        <translation>图表文件，其扩展名决定格式。</translation>
    </message>
    <message>
        <source>A picture to use instead of the first held-out one.</source>
        <translation>用这张图片代替第一张留出图像。</translation>
    </message>
    <message>
        <source>The same for the second picture of swap and morph.</source>
        <translation>同上，用于 swap 和 morph 的第二张图片。</translation>
    </message>
    <message>
        <source>What the text figure writes.</source>
        <translation>text 图表要写的内容。</translation>
    </message>
    <message>
        <source>For maps: show the images.</source>
        <translation>用于分布图：显示图像。</translation>
    </message>
    <message>
        <source>Figures:</source>
        <translation>图表：</translation>
    </message>
    <message>
        <source>A figure needs both --figure NAME and --out FILE.</source>
        <translation>导出图表需要同时给出 --figure NAME 和 --out FILE。</translation>
    </message>
    <message>
        <source>The encoder and the reconstructor, for other programs.</source>
        <translation>编码器和重建器，供其他程序使用。</translation>
    </message>
    <message>
        <source>One web page that runs the model, offline.</source>
        <translation>一个可离线运行模型的网页。</translation>
    </message>
    <message>
        <source>The figure %1 does not apply to this run&apos;s kind of data.</source>
        <translation>图 %1 不适用于此运行的数据类型。</translation>
    </message>
    <message>
        <source>This run&apos;s kind of data cannot be coloured by %1.</source>
        <translation>此运行的数据类型不能按 %1 着色。</translation>
    </message>
    <message>
        <source>For maps: class (the default), mistake, slant, stroke-width or an attribute.</source>
        <translation>用于分布图：class（默认）、mistake、slant、stroke-width 或一个属性。</translation>
    </message>
    <message>
        <source>Put some of your images or rows into the page or the small copy.</source>
        <translation>把你的部分图像或数据行放入网页或精简副本。</translation>
    </message>
    <message>
        <source>Leave out even those of public data.</source>
        <translation>连公开数据的样本也不放入。</translation>
    </message>
    <message>
        <source>For maps: principal, separating, or two dimensions such as 0,3.</source>
        <translation>用于分布图：principal、separating，或两个维度，如 0,3。</translation>
    </message>
    <message>
        <source>A still smaller copy of a run on built-in images, in half precision and measured again.</source>
        <translation>内置图像上的运行的更小副本，使用半精度并重新测量。</translation>
    </message>
    <message>
        <source>--compact needs a run on built-in images. Use --small-copy.</source>
        <translation>--compact 需要在内置图像上的运行。请使用 --small-copy。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no twin of this run. It needs the same data and networks, and a way of its own to keep t and s apart.</source>
        <translation>“%1”不是这次运行的孪生运行。它需要相同的数据和网络，以及一种不同的分开 t 和 s 的方式。</translation>
    </message>
    <message>
        <source>For the page: the same run in another way. It can be repeated. NAME-twin.disenib and NAME-critic.disenib are found by themselves.</source>
        <translation>用于网页：同一运行的另一种方式。可以重复给出。NAME-twin.disenib 和 NAME-critic.disenib 会被自动找到。</translation>
    </message>
    <message>
        <source>The true swaps are known only for sprites and shapes, and the writers only for MNIST.</source>
        <translation>只有 sprites 和 shapes 有真实的交换结果，只有 MNIST 有书写者信息。</translation>
    </message>
    <message>
        <source>For the swap grid: show the true pictures, or the real writers&apos; digits.</source>
        <translation>用于交换网格：显示真实图片，或真实书写者写的数字。</translation>
    </message>
    <message>
        <source>What the Claims and Audit pages measure of a run on images.</source>
        <translation>“论断”页和“审计”页对图片运行所测量的内容。</translation>
    </message>
    <message>
        <source>--results needs a run on images in classes.</source>
        <translation>--results 需要在分类图片上的运行。</translation>
    </message>
</context>
<context>
    <name>Fetch</name>
    <message>
        <source>Usage: disenib fetch mnist|fashion-mnist [options]

Downloads a data set into the cache and checks it. --data NAME then finds it.</source>
        <translation>用法：disenib fetch mnist|fashion-mnist [选项]

把数据集下载到缓存并校验。之后 --data NAME 即可找到它。</translation>
    </message>
    <message>
        <source>The folder to download from, instead of the public ones. May be repeated.</source>
        <translation>从此目录下载，而不用公共镜像。可重复给出。</translation>
    </message>
    <message>
        <source>Only mnist and fashion-mnist can be fetched, not &quot;%1&quot;.</source>
        <translation>只能下载 mnist 和 fashion-mnist，不能下载“%1”。</translation>
    </message>
    <message>
        <source>--mirror needs an http, https or file address, not &quot;%1&quot;.</source>
        <translation>--mirror 需要 http、https 或 file 地址，而不是“%1”。</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>I(T;Y) and I(X;T) over training</source>
        <translation>训练中的 I(T;Y) 与 I(X;T)</translation>
    </message>
    <message>
        <source>I(S;T) over training</source>
        <translation>训练中的 I(S;T)</translation>
    </message>
    <message>
        <source>reconstruction error over training</source>
        <translation>训练中的重建误差</translation>
    </message>
    <message>
        <source>the path in the information plane</source>
        <translation>信息平面上的轨迹</translation>
    </message>
    <message>
        <source>held-out images in T</source>
        <translation>T 中的留出图像</translation>
    </message>
    <message>
        <source>held-out images in S</source>
        <translation>S 中的留出图像</translation>
    </message>
    <message>
        <source>the confusion matrix</source>
        <translation>混淆矩阵</translation>
    </message>
    <message>
        <source>five styles in every class</source>
        <translation>五种风格下的每个类别</translation>
    </message>
    <message>
        <source>the source and the partner, with their codes swapped</source>
        <translation>互换编码后的源图像与配对图像</translation>
    </message>
    <message>
        <source>the source, moved along each direction</source>
        <translation>沿每个方向移动的源图像</translation>
    </message>
    <message>
        <source>from the source to the partner</source>
        <translation>从源图像渐变到配对图像</translation>
    </message>
    <message>
        <source>new styles in every class</source>
        <translation>新风格下的每个类别</translation>
    </message>
    <message>
        <source>every class in the source&apos;s style</source>
        <translation>源图像风格下的每个类别</translation>
    </message>
    <message>
        <source>a number in the source&apos;s style</source>
        <translation>源图像风格下的一个数</translation>
    </message>
    <message>
        <source>the swap grid through training</source>
        <translation>训练过程中的交换网格</translation>
    </message>
    <message>
        <source>There is no figure &quot;%1&quot;. &quot;disenib export --help&quot; lists them.</source>
        <translation>没有名为“%1”的图表。“disenib export --help”可列出全部。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must end in one of this figure&apos;s formats: .%2.</source>
        <translation>“%1”必须以此图表支持的格式之一结尾：.%2。</translation>
    </message>
    <message>
        <source>a row with each value of the target</source>
        <translation>一行在目标各取值下的样子</translation>
    </message>
</context>
<context>
    <name>Formats</name>
    <message>
        <source>slant</source>
        <translation>倾斜</translation>
    </message>
    <message>
        <source>stroke width</source>
        <translation>笔画粗细</translation>
    </message>
    <message>
        <source>thickness</source>
        <translation>粗细</translation>
    </message>
    <message>
        <source>height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>left–right</source>
        <translation>左右</translation>
    </message>
    <message>
        <source>up–down</source>
        <translation>上下</translation>
    </message>
    <message>
        <source>size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>rotation</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>bits</source>
        <translation>比特</translation>
    </message>
    <message>
        <source>nats</source>
        <translation>奈特</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>第 %1 列</translation>
    </message>
    <message>
        <source>(missing)</source>
        <translation>（缺失）</translation>
    </message>
</context>
<context>
    <name>Glossary</name>
    <message>
        <source>code, codes</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>A short list of numbers into which a network turns an image. The code t should hold the class, such as which digit it is. The code s should hold all the rest, such as how it is written.</source>
        <translation>网络把图像变成的一小串数。编码 t 应当保存类别，例如是哪个数字。编码 s 应当保存其余一切，例如是怎么写的。</translation>
    </message>
    <message>
        <source>class, style</source>
        <translation>类别, 风格</translation>
    </message>
    <message>
        <source>The class is what an image is labelled with, and is written Y. The style is everything else about the image. The image itself is written X.</source>
        <translation>类别是图像的标签，记作 Y。风格是图像的其余一切。图像本身记作 X。</translation>
    </message>
    <message>
        <source>nat, nats, bits</source>
        <translation>奈特, 比特</translation>
    </message>
    <message>
        <source>The unit of information. Naming one of N equally likely things takes ln N nats: 0.69 for a coin, and 2.30 for one of ten digits. A bit is 0.69 nats, and the View menu can show bits.</source>
        <translation>信息的单位。说出 N 样等可能的东西中的一样需要 ln N 奈特：硬币是 0.69，十个数字之一是 2.30。1 比特是 0.69 奈特，“视图”菜单可以改用比特显示。</translation>
    </message>
    <message>
        <source>All that there is to know about the class. For ten digits it is 2.30 nats.</source>
        <translation>关于类别的全部可知信息。十个数字时是 2.30 奈特。</translation>
    </message>
    <message>
        <source>mutual information, I(A;B)</source>
        <translation>互信息, I(A;B)</translation>
    </message>
    <message>
        <source>How many nats A tells about B. It is 0 if knowing one does not help to guess the other.</source>
        <translation>A 含有多少奈特关于 B 的信息。如果知道一个无助于猜另一个，它就是 0。</translation>
    </message>
    <message>
        <source>What t tells about the class. Training raises it, and it cannot pass H(Y).</source>
        <translation>t 关于类别的信息。训练使它升高，但它不会超过 H(Y)。</translation>
    </message>
    <message>
        <source>What s and the class together tell about the image. Training raises it by drawing the image again from them.</source>
        <translation>s 和类别合起来关于图像的信息。训练通过用它们重绘图像来提高它。</translation>
    </message>
    <message>
        <source>style left in t</source>
        <translation>t 中残留的风格</translation>
    </message>
    <message>
        <source>digit left in s, class left in s, leak</source>
        <translation>s 中残留的数字, s 中残留的类别, 泄漏</translation>
    </message>
    <message>
        <source>How much of the class can still be read from s alone. At least this much is there, and a better reader might find more.</source>
        <translation>只凭 s 还能读出多少类别信息。至少有这么多，更好的读取器可能找到更多。</translation>
    </message>
    <message>
        <source>objective</source>
        <translation>目标函数</translation>
    </message>
    <message>
        <source>The sum that training makes as small as it can. A term with a minus in front of it is raised.</source>
        <translation>训练要使之尽量小的那个和。前面带负号的项会被提高。</translation>
    </message>
    <message>
        <source>bottleneck, maximum compression</source>
        <translation>瓶颈, 最大压缩</translation>
    </message>
    <message>
        <source>A bottleneck is a code that may keep only part of the image. At maximum compression it keeps the whole class and nothing else, so I(X;T) = I(T;Y) = H(Y).</source>
        <translation>瓶颈是只能保留图像一部分的编码。达到最大压缩时，它保留全部类别信息而别无其他，于是 I(X;T) = I(T;Y) = H(Y)。</translation>
    </message>
    <message>
        <source>critic</source>
        <translation>判别器</translation>
    </message>
    <message>
        <source>The paper&apos;s way to lower I(S;T). This network tries to tell whether an s and a t come from the same image, and the codes learn to stop it.</source>
        <translation>论文降低 I(S;T) 的方式。这个网络试着判断某个 s 和某个 t 是否来自同一张图，两个编码则学着让它判断不出。</translation>
    </message>
    <message>
        <source>upper bounds, class map</source>
        <translation>上界, 类别映射</translation>
    </message>
    <message>
        <source>probe, audit</source>
        <translation>探针, 审计</translation>
    </message>
    <message>
        <source>A probe is a separate model that tries to read the class from s. The curve comes from a quick one. The audit at the end of a run is slower and finds more, and a diamond marks it.</source>
        <translation>探针是另一个模型，它试着从 s 读出类别。曲线来自快速探针。运行结束时的审计更慢，找到的也更多，用菱形标出。</translation>
    </message>
    <message>
        <source>swap, swaps</source>
        <translation>交换</translation>
    </message>
    <message>
        <source>A picture drawn from the s of one image and another class. It works if a separate network reads the class that was asked for.</source>
        <translation>用一张图的 s 和另一个类别画出的图。如果另一个网络读出所要求的类别，交换就算成功。</translation>
    </message>
    <message>
        <source>β, VIB, baseline</source>
        <translation>β, VIB, 基线</translation>
    </message>
    <message>
        <source>held-out</source>
        <translation>留出</translation>
    </message>
    <message>
        <source>Kept out of training. The maps and all figures use such images, so they show how the model does on new ones.</source>
        <translation>不参与训练。各张分布图和所有数值都用这样的图像，所以它们反映模型在新图像上的表现。</translation>
    </message>
    <message>
        <source>recorded run</source>
        <translation>录制的运行</translation>
    </message>
    <message>
        <source>A run that was trained beforehand and comes with the program. Train starts a fresh one of your own.</source>
        <translation>事先训练好并随程序附带的运行。按“训练”可开始一次你自己的新运行。</translation>
    </message>
    <message>
        <source>All that t tells about the image, class and style together. It is estimated from below and from above. Where the two bounds differ, it is shown as a range.</source>
        <translation>t 关于图像的全部信息，包括类别和风格。它有下界和上界两个估计。两者不同时，显示为一个范围。</translation>
    </message>
    <message>
        <source>What s and t have in common. It cannot be computed, so training lowers an estimate or a bound. The plot of this name shows a proxy: the class left in s, up to I(X;T).</source>
        <translation>s 和 t 共有的信息。它无法计算，所以训练降低的是它的估计或上界。同名的图显示一个替代量：s 中残留的类别，以 I(X;T) 为限。</translation>
    </message>
    <message>
        <source>What t holds beyond the class C that it reads, which is I(X;T|C). It is the blue shade in the plot. At 0, all images that are read as one class have the same t.</source>
        <translation>t 在它读出的类别 C 之外保存的信息，即 I(X;T|C)，也就是图中的蓝色阴影。为 0 时，被读作同一类别的所有图像都有相同的 t。</translation>
    </message>
    <message>
        <source>Our way to lower I(S;T), which is not in the paper. I(S;T) cannot exceed I(X;T|C) + I(S;C), where C is the class that t reads. A pull draws t towards the centre of that class, whatever s holds. A class map moves the styles of all classes onto one cloud.</source>
        <translation>我们降低 I(S;T) 的方式，论文中没有。I(S;T) 不会超过 I(X;T|C) + I(S;C)，其中 C 是 t 读出的类别。一股拉力把 t 拉向该类别的中心，与 s 含有什么无关。类别映射把所有类别的风格移到同一团点云上。</translation>
    </message>
    <message>
        <source>The older bottlenecks, such as VIB, have only t. They pay a price β for each nat of I(X;T), even for the nats that name the class.</source>
        <translation>较早的瓶颈方法（如 VIB）只有 t。它们为每奈特的 I(X;T) 付出代价 β，连用来说出类别的那部分也不例外。</translation>
    </message>
    <message>
        <source>redrawn</source>
        <translation>重绘度</translation>
    </message>
    <message>
        <source>The gauge of the second term. It is 1 for a perfect copy of each picture, and 0 for the mean picture of its class, which needs nothing from s.</source>
        <translation>第二项的量条。完美复制每张图片时为 1；只画出该类的平均图片时为 0，那样不需要 s 的任何信息。</translation>
    </message>
</context>
<context>
    <name>Grids</name>
    <message>
        <source>s alone</source>
        <translation>仅 s</translation>
    </message>
    <message>
        <source>t alone</source>
        <translation>仅 t</translation>
    </message>
    <message>
        <source>both</source>
        <translation>两者</translation>
    </message>
    <message>
        <source>s of</source>
        <translation>s 来源</translation>
    </message>
    <message>
        <source>A</source>
        <translation>A</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>low</source>
        <translation>低</translation>
    </message>
    <message>
        <source>high</source>
        <translation>高</translation>
    </message>
    <message>
        <source>to B</source>
        <translation>到 B</translation>
    </message>
    <message>
        <source>This run keeps no past to replay: it is recorded, or a small copy.</source>
        <translation>此运行没有可回放的历史：它是预先录制的，或是精简副本。</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>第 %1 步</translation>
    </message>
    <message>
        <source>t, to %1</source>
        <translation>t，变到 %1</translation>
    </message>
    <message>
        <source>s A, t B</source>
        <translation>A 的 s</translation>
    </message>
    <message>
        <source>s B, t A</source>
        <translation>B 的 s</translation>
    </message>
    <message>
        <source>drawn</source>
        <translation>画出的</translation>
    </message>
    <message>
        <source>real</source>
        <translation>真实的</translation>
    </message>
</context>
<context>
    <name>Handwriting</name>
    <message>
        <source>Your picture</source>
        <translation>你的图片</translation>
    </message>
    <message>
        <source>With a mouse, a pen or a finger. It becomes the source on every page.</source>
        <translation>用鼠标、触控笔或手指均可。它会成为所有页面的源图像。</translation>
    </message>
    <message>
        <source>Draw here, or bring a picture. It is cropped, centred and scaled as the training images were.</source>
        <translation>在这里书写，或导入一张图片。它会像训练图像那样被裁剪、居中和缩放。</translation>
    </message>
    <message>
        <source>Every class in this style</source>
        <translation>这种风格的每个类别</translation>
    </message>
    <message>
        <source>Every digit in this hand</source>
        <translation>这种笔迹的每个数字</translation>
    </message>
    <message>
        <source>Write something</source>
        <translation>写点什么</translation>
    </message>
    <message>
        <source>Write a number</source>
        <translation>写一个数</translation>
    </message>
    <message>
        <source>Drop a picture here,
or draw one.</source>
        <translation>把图片拖到这里，
或画一张。</translation>
    </message>
    <message>
        <source>Your hand</source>
        <translation>你的笔迹</translation>
    </message>
    <message>
        <source>Write a digit or a number here,
or drop a photo of one.</source>
        <translation>在这里写一个或几个数字，
或拖入一张照片。</translation>
    </message>
    <message>
        <source>What the model reads</source>
        <translation>模型读到了什么</translation>
    </message>
    <message>
        <source>A number is read digit by digit. Where the copy is much worse than the copies of held-out images are, the model says that it is unsure.</source>
        <translation>多位数会被逐位读出。如果摹本比留出图像的摹本差得多，模型就会说没有把握。</translation>
    </message>
    <message>
        <source>Your picture, and the model&apos;s copy. Click one that is misread to correct it.</source>
        <translation>你的图片和模型的摹本。点击读错的那个即可更正。</translation>
    </message>
    <message>
        <source>A class that you wrote is drawn from its own s. The others get the mean pose of all that you wrote, because loops and crossbars do not carry over from one class to another. A held-out source gives its whole s to every class.</source>
        <translation>你写过的类别用它自己的 s 画出。其他类别使用你所写全部内容的平均姿态，因为圈和横杠不会从一个类别带到另一个类别。留出图片作为来源时，它的整个 s 用于每个类别。</translation>
    </message>
    <message>
        <source>Each character that you type is drawn as in the panel above.</source>
        <translation>你输入的每个字符都按上面面板中的方式画出。</translation>
    </message>
    <message>
        <source>A framed one is the source. The rest get its slant, weight and width.</source>
        <translation>带框的是来源。其余的沿用它的倾斜、粗细和宽度。</translation>
    </message>
</context>
<context>
    <name>Inspect</name>
    <message>
        <source>Usage: disenib inspect DATA|RUN [options]

Reads all of some data or of a run, and says what was understood.</source>
        <translation>用法：disenib inspect DATA|RUN [选项]

完整读取数据或运行，并说明读到了什么。</translation>
    </message>
</context>
<context>
    <name>Latents</name>
    <message>
        <source>Both maps</source>
        <translation>两张分布图</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>源图像</translation>
    </message>
    <message>
        <source>T: which class</source>
        <translation>T：是哪个类别</translation>
    </message>
    <message>
        <source>T: which digit</source>
        <translation>T：是哪个数字</translation>
    </message>
    <message>
        <source>S: the style</source>
        <translation>S：风格</translation>
    </message>
    <message>
        <source>S: how it is written</source>
        <translation>S：怎么写的</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>交换</translation>
    </message>
    <message>
        <source>The style of one image, and the class of the other.</source>
        <translation>一张图像的风格，加上另一张的类别。</translation>
    </message>
    <message>
        <source>Two images trade their codes: each result has the style of one and the class of the other.</source>
        <translation>两张图像互换编码：每个结果都有一张的风格和另一张的类别。</translation>
    </message>
    <message>
        <source>Morph</source>
        <translation>渐变</translation>
    </message>
    <message>
        <source>From the source to another image.</source>
        <translation>从源图像变到另一张图像。</translation>
    </message>
    <message>
        <source>The codes move in a straight line from one image to the other. With s alone the class should stay, and with t alone the style.</source>
        <translation>编码沿直线从一张图像移到另一张。只动 s 时类别应不变，只动 t 时风格应不变。</translation>
    </message>
    <message>
        <source>Random styles</source>
        <translation>随机风格</translation>
    </message>
    <message>
        <source>Each row is a style that no image has.</source>
        <translation>每一行都是没有任何图像具有的风格。</translation>
    </message>
    <message>
        <source>Each row is a new s, drawn at random like those of real images.</source>
        <translation>每一行是一个新的 s，按真实图像的分布随机抽取。</translation>
    </message>
    <message>
        <source>Traversal</source>
        <translation>遍历</translation>
    </message>
    <message>
        <source>Each row moves one slider from end to end.</source>
        <translation>每一行把一个滑块从一端移到另一端。</translation>
    </message>
    <message>
        <source>Each row moves one direction of a code, and leaves the rest alone.</source>
        <translation>每一行只移动编码的一个方向，其余不变。</translation>
    </message>
    <message>
        <source>What the colours of both maps stand for, how each code is flattened, and whether the points show their images.</source>
        <translation>两张分布图的颜色代表什么，每个编码如何投影到平面，以及各点是否显示其图像。</translation>
    </message>
    <message>
        <source>Click a point on a map, or drag its ring.</source>
        <translation>点击图上的点，或拖动圆环。</translation>
    </message>
    <message>
        <source>Look for one cluster a class.</source>
        <translation>每个类别应聚成一簇。</translation>
    </message>
    <message>
        <source>Each point is a held-out image, placed by its t. A compressed t puts all images of a class on one spot. A disc&apos;s area counts the images piled in its middle.</source>
        <translation>每个点是一张留出图像，按它的 t 放置。压缩得好的 t 会把同类图像放在同一处。圆盘的面积表示堆在其中心的图像数。</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Click a cell, then an image.</source>
        <translation>先点一个格子，再点一张图像。</translation>
    </message>
    <message>
        <source>Rows are true classes and columns predicted ones, so the mistakes lie off the diagonal.</source>
        <translation>行是真实类别，列是预测类别，所以错误位于对角线之外。</translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Columns that training does not use, such as the true factors of generated data. This is how much of each of the first eight a quick probe recovers from each code. The Audit page is more thorough.</source>
        <translation>训练不使用的列，例如生成数据的真实因子。这里显示快速探针能从每个编码中恢复前八个属性的多少。“审计”页更为彻底。</translation>
    </message>
    <message>
        <source>The picked sample, and what R draws from its codes as you move them.</source>
        <translation>所选样本，以及移动其编码时 R 画出的结果。</translation>
    </message>
    <message>
        <source>Look for the colours in order, along one line.</source>
        <translation>看颜色是否沿一条线依次排列。</translation>
    </message>
    <message>
        <source>S: the rest</source>
        <translation>S：其余信息</translation>
    </message>
    <message>
        <source>Rows are true classes.</source>
        <translation>各行是真实类别。</translation>
    </message>
    <message>
        <source>Mixed colours mean little leak.</source>
        <translation>颜色混在一起，说明泄漏很少。</translation>
    </message>
    <message>
        <source>Each point is a held-out image, in the plane of s that parts the classes best. If s holds no class, the colours mix even there. The figure below is for all dimensions.</source>
        <translation>每个点是一张留出图像，位于 s 中最能分开各类别的平面上。如果 s 不含类别，即使在这里颜色也会混在一起。下方的数字针对所有维度。</translation>
    </message>
    <message>
        <source>true %1</source>
        <translation>真实%1</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>This should be text. Put quotes around text that holds a colon or starts with a bracket.</source>
        <translation>这里应是文本。含冒号或以括号开头的文本请加引号。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of: %2.</source>
        <translation>“%1”不在可选范围内：%2。</translation>
    </message>
    <message>
        <source>A list may have up to %1 items.</source>
        <translation>列表最多 %1 项。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is given twice.</source>
        <translation>“%1”出现了两次。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing here.</source>
        <translation>这里缺少“%1”。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; should be a number from %2 to %3.</source>
        <translation>“%1”应是 %2 到 %3 的数。</translation>
    </message>
    <message>
        <source>There is no file &quot;%1&quot;.</source>
        <translation>文件“%1”不存在。</translation>
    </message>
    <message>
        <source>A claim looks like this: accuracy &gt; 0.9</source>
        <translation>断言的写法如下：accuracy &gt; 0.9</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is too large for a lesson: the limit is %2 bytes.</source>
        <translation>“%1”作为课程文件太大：上限为 %2 字节。</translation>
    </message>
    <message>
        <source>This is not UTF-8 text. Save the file as UTF-8.</source>
        <translation>这不是 UTF-8 文本。请将文件保存为 UTF-8。</translation>
    </message>
    <message>
        <source>This is not valid YAML: %1.</source>
        <translation>这不是有效的 YAML：%1。</translation>
    </message>
    <message>
        <source>&quot;%1&quot;, line %2: %3</source>
        <translation>“%1”第 %2 行：%3</translation>
    </message>
    <message>
        <source>The lesson quotes %1, which this run does not have.</source>
        <translation>课程引用了 %1，但此运行没有这项指标。</translation>
    </message>
    <message>
        <source>%1 has no β to sweep.</source>
        <translation>%1 没有可供扫描的 β。</translation>
    </message>
    <message>
        <source>The lesson quotes a sweep, and none is on the Claims page.</source>
        <translation>课程引用了一次扫描，但“论断”页上没有。</translation>
    </message>
    <message>
        <source>This line is indented with a tab. YAML needs spaces.</source>
        <translation>这一行用制表符缩进。YAML 需要空格。</translation>
    </message>
    <message>
        <source>The lesson quotes an attribute, and this run has none that is measured.</source>
        <translation>课程引用了一个属性，而此运行没有已测量的属性。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; should be a whole number.</source>
        <translation>“%1”应为整数。</translation>
    </message>
    <message>
        <source>The lesson quotes the Exact page, and no step has shown it.</source>
        <translation>课程引用了“精确”页，但还没有哪一步显示过它。</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>What changes when t moves and s stays?</source>
        <translation>移动 t 而保持 s 不变，什么会改变？</translation>
    </message>
    <message>
        <source>Which digit it is</source>
        <translation>是哪个数字</translation>
    </message>
    <message>
        <source>How it is written</source>
        <translation>怎么写的</translation>
    </message>
    <message>
        <source>The source is a {source_class}, and its copy now reads as a {redrawn_class}, in the same hand. t holds which digit it is: from t alone, the model names {accuracy} of new images rightly.</source>
        <translation>源图像是 {source_class}，它的摹本现在读作 {redrawn_class}，笔迹不变。t 记录的是哪个数字：仅凭 t，模型就能认对 {accuracy} 的新图像。</translation>
    </message>
    <message>
        <source>What changes when s moves and t stays?</source>
        <translation>移动 s 而保持 t 不变，什么会改变？</translation>
    </message>
    <message>
        <source>How often does it read the digit that was asked for?</source>
        <translation>它多常读出我们要的那个数字？</translation>
    </message>
    <message>
        <source>One time in ten</source>
        <translation>十次里有一次</translation>
    </message>
    <message>
        <source>About half of the time</source>
        <translation>大约一半</translation>
    </message>
    <message>
        <source>Almost always</source>
        <translation>几乎总是</translation>
    </message>
    <message>
        <source>This network has not trained yet. The dashed line, H(Y), is how much there is to know about the digit. I(T;Y) is how much of that the code t tells.</source>
        <translation>这个网络还没有训练。虚线 H(Y) 是数字所含的全部信息量，互信息 I(T;Y) 是编码 t 说出了其中多少。</translation>
    </message>
    <message>
        <source>How high can I(T;Y) climb?</source>
        <translation>I(T;Y) 能升到多高？</translation>
    </message>
    <message>
        <source>Without limit</source>
        <translation>没有上限</translation>
    </message>
    <message>
        <source>Up to H(Y)</source>
        <translation>最多到 H(Y)</translation>
    </message>
    <message>
        <source>It stays at nothing</source>
        <translation>一直为零</translation>
    </message>
    <message>
        <source>I(X;T) is all that t tells about the image, digit and handwriting alike. Here each point is an image, placed by its t. Look at how the images of one digit pile up.</source>
        <translation>I(X;T) 是 t 关于图像的全部信息，既包括数字也包括笔迹。这里每个点是一张图像，位置由它的 t 决定。注意同一数字的图像如何堆在一起。</translation>
    </message>
    <message>
        <source>How much does this t tell about the image?</source>
        <translation>这个 t 含有多少图像信息？</translation>
    </message>
    <message>
        <source>Less than about the digit</source>
        <translation>比数字的信息还少</translation>
    </message>
    <message>
        <source>Little more than the digit</source>
        <translation>只比数字多一点</translation>
    </message>
    <message>
        <source>Nearly every pixel</source>
        <translation>几乎每个像素</translation>
    </message>
    <message>
        <source>Nearly all of it</source>
        <translation>几乎全部</translation>
    </message>
    <message>
        <source>What happens to the swap grid?</source>
        <translation>交换网格会怎样？</translation>
    </message>
    <message>
        <source>It gets better</source>
        <translation>变得更好</translation>
    </message>
    <message>
        <source>So we raise the price, to β = 0.5.</source>
        <translation>于是我们把代价提高到 β = 0.5。</translation>
    </message>
    <message>
        <source>Will some β land on the star?</source>
        <translation>会有某个 β 落在星号上吗？</translation>
    </message>
    <message>
        <source>One in the middle will</source>
        <translation>中间的某个会</translation>
    </message>
    <message>
        <source>The curve bends past it</source>
        <translation>曲线从旁边绕过</translation>
    </message>
    <message>
        <source>Which will read lower?</source>
        <translation>哪个读数更低？</translation>
    </message>
    <message>
        <source>The critic</source>
        <translation>判别器</translation>
    </message>
    <message>
        <source>The audit</source>
        <translation>审计</translation>
    </message>
    <message>
        <source>They will agree</source>
        <translation>两者一致</translation>
    </message>
    <message>
        <source>The critic reports {i_st_critic}, and the audit proves at least {i_st_audit}. The encoders have learned to hide the digit where this critic does not look.</source>
        <translation>判别器报告 {i_st_critic}，审计却证明至少有 {i_st_audit}。编码器学会了把数字藏在这个判别器看不到的地方。</translation>
    </message>
    <message>
        <source>What will its curve say?</source>
        <translation>它的曲线会怎么说？</translation>
    </message>
    <message>
        <source>That s and t share a lot</source>
        <translation>s 与 t 有很多共同之处</translation>
    </message>
    <message>
        <source>That all is well</source>
        <translation>一切正常</translation>
    </message>
    <message>
        <source>It reports {i_st_critic}, while s holds at least {i_st_audit} of the digit and only {swap_accuracy} of the swaps work. A number that training pushes on is no evidence. Measure with something that it never saw.</source>
        <translation>它报告 {i_st_critic}，而 s 至少含有 {i_st_audit}的数字信息，只有 {swap_accuracy} 的交换成功。被训练直接优化的数不能当作证据。要用训练从未见过的东西来测量。</translation>
    </message>
    <message>
        <source>Fool it: attacks and outliers</source>
        <translation>骗过它：攻击与离群样本</translation>
    </message>
    <message>
        <source>t keeps little but the digit, so small changes to the image should not matter. An attack picks the worst such change. ε limits it: at 0.15, no pixel moves by more than 15% of white.</source>
        <translation>t 除数字外几乎什么都不保留，所以图像的小改动似乎无关紧要。攻击会挑出最坏的那种改动。ε 限制其幅度：取 0.15 时，任何像素的变化都不超过纯白的 15%。</translation>
    </message>
    <message>
        <source>At ε = 0.15, what does the model read?</source>
        <translation>ε = 0.15 时，模型会读出什么？</translation>
    </message>
    <message>
        <source>Still a 3</source>
        <translation>仍是 3</translation>
    </message>
    <message>
        <source>Another digit</source>
        <translation>另一个数字</translation>
    </message>
    <message>
        <source>Which figure should you quote?</source>
        <translation>应该引用哪个数？</translation>
    </message>
    <message>
        <source>FGSM, the higher</source>
        <translation>较高的 FGSM</translation>
    </message>
    <message>
        <source>PGD, the lower</source>
        <translation>较低的 PGD</translation>
    </message>
    <message>
        <source>Here the model is shown pure noise. If it is less sure of noise than of digits, its confidence can raise an alarm.</source>
        <translation>这里给模型看的是纯噪声。如果它对噪声不如对数字那样确定，就可以用置信度来报警。</translation>
    </message>
    <message>
        <source>Can confidence tell every digit from every noise image?</source>
        <translation>置信度能把每个数字与每张噪声图都区分开吗？</translation>
    </message>
    <message>
        <source>Yes, without fail</source>
        <translation>能，万无一失</translation>
    </message>
    <message>
        <source>No, the scores overlap</source>
        <translation>不能，分数有重叠</translation>
    </message>
    <message>
        <source>A digit outscores a noise image in {noise_auroc} of the pairs, where a guess gets half. t has a place for each digit, and none for &quot;no digit&quot;. Try the other outliers in the framed list.</source>
        <translation>在 {noise_auroc} 的配对中，数字的分数高于噪声图，而瞎猜是一半。t 为每个数字都留了位置，却没有“不是数字”的位置。试试框出的列表中的其他离群数据。</translation>
    </message>
    <message>
        <source>You still see a {source_class}, and the model reads {attacked_class}. Its t has left its cluster. Compression says that real images land in a few places. It does not say that those places are far apart in pixels.</source>
        <translation>你看到的仍是 {source_class}，模型却读作 {attacked_class}。它的 t 离开了自己的簇。压缩只说明真实图像落在少数几处，并不说明这些地方在像素上相距很远。</translation>
    </message>
    <message>
        <source>One image, two codes</source>
        <translation>一张图像，两个编码</translation>
    </message>
    <message>
        <source>The price of β</source>
        <translation>β 的代价</translation>
    </message>
    <message>
        <source>Two estimates of the leak</source>
        <translation>对泄漏的两种估计</translation>
    </message>
    <message>
        <source>Dropping a column is not enough</source>
        <translation>删掉一列还不够</translation>
    </message>
    <message>
        <source>These are 48,842 people from the 1994 US census. We have dropped the columns for sex and for income. Two in three are men, so always guessing &quot;male&quot; is right that often.</source>
        <translation>这是 1994 年美国人口普查中的 48,842 人。我们删掉了性别和收入两列。其中三分之二是男性，所以总猜“男”就有这么高的正确率。</translation>
    </message>
    <message>
        <source>How often can sex still be read from the other columns?</source>
        <translation>从其他列还能以多高的正确率读出性别？</translation>
    </message>
    <message>
        <source>No more often than by guessing</source>
        <translation>不比瞎猜高</translation>
    </message>
    <message>
        <source>About 85% of the time</source>
        <translation>大约 85%</translation>
    </message>
    <message>
        <source>s is trained to keep all of a row but what tells of sex. A probe then tries to read sex from s, and another tries to read income, which training never sees.</source>
        <translation>训练使 s 保留一行中除性别线索之外的一切。然后一个探针尝试从 s 读出性别，另一个尝试读出训练中从未见过的收入。</translation>
    </message>
    <message>
        <source>What do they find?</source>
        <translation>它们会发现什么？</translation>
    </message>
    <message>
        <source>Sex is nearly gone and income is harder to read</source>
        <translation>性别几乎消失，收入也更难读出</translation>
    </message>
    <message>
        <source>Sex is gone and nothing else changes</source>
        <translation>性别消失，其他都不变</translation>
    </message>
    <message>
        <source>Both are still there</source>
        <translation>两者都还在</translation>
    </message>
    <message>
        <source>From the noisy s, sex is read {label_leak_accuracy} of the time, where guessing gives {chance_accuracy}. The price: income is read {attribute_from_s} of the time, against {attribute_from_input} from the table. An audit is no proof of fairness or privacy. Without its noise, s still gives {noiseless_leak_accuracy}.</source>
        <translation>从带噪声的 s 读出性别的正确率是 {label_leak_accuracy}，瞎猜是 {chance_accuracy}。代价是：收入的正确率为 {attribute_from_s}，而从原表格是 {attribute_from_input}。审计不能证明公平或隐私。不加噪声时，s 仍给出 {noiseless_leak_accuracy}。</translation>
    </message>
    <message>
        <source>A number as y</source>
        <translation>以数值作为 y</translation>
    </message>
    <message>
        <source>The target need not be a class. Here it is a person&apos;s age in the census table, in years. t learns to predict it from the other columns, and s keeps the rest.</source>
        <translation>目标不一定是类别。这里的目标是人口普查表中一个人的年龄，单位是岁。t 学习从其他列预测年龄，s 保留其余信息。</translation>
    </message>
    <message>
        <source>How much of the variation in age can t explain?</source>
        <translation>t 能解释年龄变化的多少？</translation>
    </message>
    <message>
        <source>R² is {r2}. Now drag the t slider, which is in years: the row changes in what the model associates with age. That is no causal effect. A number has no H(Y) to reach, so the plots show none.</source>
        <translation>R² 为 {r2}。现在拖动以岁为单位的 t 滑块：这一行中被模型认为与年龄相关的内容会随之改变。这不是因果效应。数值没有可以达到的 H(Y)，所以图中不显示它。</translation>
    </message>
    <message>
        <source>The ten-minute talk</source>
        <translation>十分钟讲解</translation>
    </message>
    <message>
        <source>The hand has changed, and the copy still reads as a {redrawn_class}. s holds the rest of the image: slant, stroke and shape. Now take hold of a stroke in the large picture, and pull.</source>
        <translation>笔迹变了，而重建图仍被读作 {redrawn_class}。s 含有图像的其余部分：倾斜、笔画和形状。现在抓住大图中的一笔，拉一拉。</translation>
    </message>
    <message>
        <source>Now we give the critic so low a learning rate that it hardly learns.</source>
        <translation>现在把判别器的学习率降到它几乎学不到东西。</translation>
    </message>
    <message>
        <source>Catch a shortcut</source>
        <translation>抓住捷径</translation>
    </message>
    <message>
        <source>These digits were tinted at random, so the colour says nothing of the digit.</source>
        <translation>这些数字是随机染色的，所以颜色与数字无关。</translation>
    </message>
    <message>
        <source>Which code takes the colour?</source>
        <translation>哪个编码会拿走颜色？</translation>
    </message>
    <message>
        <source>A probe reads the colour from s {attribute_from_s} of the time, and from t {attribute_from_t}. Each row of the grid keeps its colour, and t names {accuracy} of the digits.</source>
        <translation>探针从 s 读对颜色的比例是 {attribute_from_s}，从 t 是 {attribute_from_t}。网格的每一行都保持自己的颜色，t 说对了 {accuracy} 的数字。</translation>
    </message>
    <message>
        <source>How well will t name the test digits?</source>
        <translation>t 对测试数字的判断会怎样？</translation>
    </message>
    <message>
        <source>As well as before</source>
        <translation>和之前一样好</translation>
    </message>
    <message>
        <source>Much worse</source>
        <translation>差得多</translation>
    </message>
    <message>
        <source>I(X;T) is {i_xt}, where the digit alone takes {h_y}. t has forgotten nearly everything else. That is the bottleneck. The paper&apos;s goal is I(X;T) = I(T;Y) = H(Y), which it calls maximum compression.</source>
        <translation>I(X;T) 是 {i_xt}，而数字本身需要 {h_y}。t 几乎忘掉了其余一切。这就是瓶颈。论文的目标是 I(X;T) = I(T;Y) = H(Y)，称为最大压缩。</translation>
    </message>
    <message>
        <source>I(S;T) cannot be computed. In the paper a network, the critic, estimates it, and the encoders train to push that estimate down. This run does the same. The audit is a second estimate, which nothing trains against.</source>
        <translation>I(S;T) 无法直接计算。论文用一个网络（判别器）来估计它，编码器则学着把这个估计压低。这次运行也这样做。审计是第二种估计，没有任何训练针对它。</translation>
    </message>
    <message>
        <source>FGSM attacks in one step, and PGD in many small ones. Papers often report FGSM alone.</source>
        <translation>FGSM 一步完成攻击，PGD 则用许多小步。论文常常只报告 FGSM。</translation>
    </message>
    <message>
        <source>At ε = 0.1 the accuracy falls from {accuracy} to {fgsm} under FGSM, and to {pgd} under PGD. A model is only as robust as the best attack leaves it. Our Best preset does better, because it trains on attacked images.</source>
        <translation>在 ε = 0.1 时，准确率从 {accuracy} 降到 FGSM 下的 {fgsm}，以及 PGD 下的 {pgd}。模型的鲁棒性以最强的攻击为准。我们的“最佳”预设表现更好，因为它用受攻击的图像训练。</translation>
    </message>
    <message>
        <source>The question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>A smudge</source>
        <translation>一团污迹</translation>
    </message>
    <message>
        <source>Training it live</source>
        <translation>现场训练</translation>
    </message>
    <message>
        <source>Climb and stay high</source>
        <translation>升高并一直很高</translation>
    </message>
    <message>
        <source>Without the third term</source>
        <translation>去掉第三项</translation>
    </message>
    <message>
        <source>Which gauge will rise?</source>
        <translation>哪根量条会升高？</translation>
    </message>
    <message>
        <source>The paper&apos;s way, and ours</source>
        <translation>论文的方式和我们的方式</translation>
    </message>
    <message>
        <source>Your hand</source>
        <translation>你的笔迹</translation>
    </message>
    <message>
        <source>What to remember</source>
        <translation>请记住</translation>
    </message>
    <message>
        <source>The model boils each image down to two short lists of numbers, t and s, and can redraw the image from them. We will move t.</source>
        <translation>模型把每张图浓缩成两小串数 t 和 s，并能由它们重绘这张图。我们来移动 t。</translation>
    </message>
    <message>
        <source>Now we move s.</source>
        <translation>现在来移动 s。</translation>
    </message>
    <message>
        <source>We take s from an image, and draw it as all ten digits. A separate classifier, which knows nothing of the codes, reads such pictures.</source>
        <translation>我们从一张图中取出 s，把它画成全部十个数字。另一个对编码一无所知的分类器来读这些图。</translation>
    </message>
    <message>
        <source>In {swap_accuracy} of these swaps. Each row has the s of the image on its left. Any style goes with any digit, because training keeps the digit out of s. That is what disentangled means.</source>
        <translation>在这些交换中占 {swap_accuracy}。每一行用的是左边那张图的 s。任何风格都能配任何数字，因为训练不让数字进入 s。这就是“解耦”的意思。</translation>
    </message>
    <message>
        <source>Many pictures go wrong</source>
        <translation>许多图会出错</translation>
    </message>
    <message>
        <source>t reads it {accuracy} of the time. The table below shows which columns give it away. Dropping a column does not remove what it said.</source>
        <translation>t 读出它的正确率是 {accuracy}。下面的表显示是哪些列泄露了它。删掉一列并不能删掉它所说的内容。</translation>
    </message>
    <message>
        <source>It names only {accuracy} of them. Look at the grid: the colour now follows the columns, and no longer the rows. Colour was the easier way to the label, so t took it. Choose another agreement in the framed list and press Train, to find where that begins.</source>
        <translation>它只说对了其中的 {accuracy}。看看网格：颜色现在跟随列，而不再跟随行。颜色是通向标签的捷径，所以 t 选择了它。在框中的列表里另选一个一致率并按“训练”，看看这是从哪里开始的。</translation>
    </message>
    <message>
        <source>It is known who wrote each of these digits. So we can hold a swap against how that person really wrote the digit.</source>
        <translation>这些数字分别是谁写的，是已知的。所以我们可以把交换结果与那个人真正写的数字对照。</translation>
    </message>
    <message>
        <source>How much of a person&apos;s hand does one digit give away?</source>
        <translation>一个数字能透露一个人多少笔迹？</translation>
    </message>
    <message>
        <source>Its slant and weight and width</source>
        <translation>倾斜、粗细和宽度</translation>
    </message>
    <message>
        <source>Every loop and crossbar too</source>
        <translation>连每个圈和横杠都能</translation>
    </message>
    <message>
        <source>Who it is, and how it stands</source>
        <translation>是谁，以及什么姿势</translation>
    </message>
    <message>
        <source>This model learned from eight game characters. It was told who each one is, and never what it is doing. We let one character move, and give only its s to the other seven.</source>
        <translation>这个模型从八个游戏角色学习。它被告知每个角色是谁，却从不知道角色在做什么。我们让一个角色动起来，只把它的 s 交给另外七个。</translation>
    </message>
    <message>
        <source>What do the others do?</source>
        <translation>其他角色会怎样？</translation>
    </message>
    <message>
        <source>They stand still</source>
        <translation>站着不动</translation>
    </message>
    <message>
        <source>They copy its moves</source>
        <translation>模仿它的动作</translation>
    </message>
    <message>
        <source>They turn into it</source>
        <translation>变成它</translation>
    </message>
    <message>
        <source>The artists drew every character in all 178 poses, so each swap has a true answer. These sources were not trained on.</source>
        <translation>画师为每个角色画了全部 178 个姿势，所以每次交换都有正确答案。这些来源图片没有用于训练。</translation>
    </message>
    <message>
        <source>How often is a swap nearest to the right one of those poses?</source>
        <translation>交换结果最接近正确姿势的情况有多常见？</translation>
    </message>
    <message>
        <source>Hardly ever</source>
        <translation>几乎从不</translation>
    </message>
    <message>
        <source>In more than half of the swaps</source>
        <translation>超过一半的交换</translation>
    </message>
    <message>
        <source>In {right_pose} of the swaps. Each true picture is under its swap. The paper&apos;s critic keeps the codes apart here. We help it by showing s only the outline, which is nearly the same for every character.</source>
        <translation>占交换的 {right_pose}。每张真实图片都在它的交换结果下面。这里由论文的判别器把两个编码分开。我们的辅助做法是只让 s 看轮廓，而每个角色的轮廓几乎相同。</translation>
    </message>
    <message>
        <source>It reached {i_ty}, just under H(Y) = {h_y}. t cannot tell more about the digit than there is to know. The accuracy is {accuracy}, and mistakes are only part of the gap. The noise on t also blurs the digit a little.</source>
        <translation>它达到了 {i_ty}，略低于 H(Y) = {h_y}。t 关于数字的信息不可能多于数字本身的信息量。准确率为 {accuracy}，犯错只是差距的一部分。t 上的噪声也会让数字略微模糊。</translation>
    </message>
    <message>
        <source>They copy its moves, and stay themselves. Here t is who it is, and s is the pose. The audit finds {noiseless_leak} of the character in s, out of {h_y}. With so few pictures it can miss much, so s holds at least that.</source>
        <translation>它们模仿动作，但还是它们自己。这里 t 表示是谁，s 表示姿势。审计在 s 中找到 {noiseless_leak} 的角色信息，总共是 {h_y}。图片这么少，审计可能漏掉很多，所以 s 至少含有这么多。</translation>
    </message>
    <message>
        <source>A world small enough to add up</source>
        <translation>小到可以逐项相加的世界</translation>
    </message>
    <message>
        <source>Here are 24 pictures: four kinds in six sizes. The label names the kind. Each code is a table that gives every picture a state, so we can add its information up. Both tables are still random. Now we switch on the three terms of the paper&apos;s objective.</source>
        <translation>这里有 24 张图片：四种形状，六种大小。标签说的是形状。每个编码是一张表，给每张图片一个状态，所以它的信息可以逐项相加。两张表现在还是随机的。我们这就打开论文目标函数的三项。</translation>
    </message>
    <message>
        <source>How will t group the pictures?</source>
        <translation>t 会怎样给图片分组？</translation>
    </message>
    <message>
        <source>t holds {exact_i_xt}, and all of it is about the label, which has {exact_h_y}. That is what the paper proves.</source>
        <translation>t 含有 {exact_i_xt}，全都是关于标签的，而标签共有 {exact_h_y}。这正是论文所证明的。</translation>
    </message>
    <message>
        <source>By their kind</source>
        <translation>按形状分</translation>
    </message>
    <message>
        <source>By their size</source>
        <translation>按大小分</translation>
    </message>
    <message>
        <source>It tells all 24 apart</source>
        <translation>24 张各不相同</translation>
    </message>
    <message>
        <source>The ordinary bottleneck has no s. It pays β for each nat that t keeps. At a β of 0.02 it finds the same t.</source>
        <translation>普通的信息瓶颈没有 s。t 每保留一奈特，它就付出 β。β 为 0.02 时，它找到的是同一个 t。</translation>
    </message>
    <message>
        <source>What does a β of 0.9 lose?</source>
        <translation>β 为 0.9 时会丢掉什么？</translation>
    </message>
    <message>
        <source>t still tells {exact_i_ty} of the label. Where the picture fixes the label, every β below 1 has this optimum. So with clean labels, the bottleneck&apos;s optimum needs no tuning either.</source>
        <translation>t 仍然说出标签的 {exact_i_ty}。只要图片能确定标签，任何小于 1 的 β 都有这个最优解。所以标签干净时，信息瓶颈的最优解同样不用调参。</translation>
    </message>
    <message>
        <source>Most of the label</source>
        <translation>大部分标签信息</translation>
    </message>
    <message>
        <source>A little of the label</source>
        <translation>一点标签信息</translation>
    </message>
    <message>
        <source>None of the label</source>
        <translation>标签信息一点不丢</translation>
    </message>
    <message>
        <source>No term of the paper&apos;s objective asks t to be small. It only asks that t shares nothing with s. Now s gets two states, which are too few for six sizes.</source>
        <translation>论文的目标函数里没有哪一项要求 t 小，它只要求 t 与 s 互不共享。现在 s 只有两个状态，装不下六种大小。</translation>
    </message>
    <message>
        <source>What becomes of t?</source>
        <translation>t 会怎样？</translation>
    </message>
    <message>
        <source>t holds {exact_i_xt}, where {exact_h_y} would do. It began with some of everything, and shed only what s took up. The rest costs nothing, so each start keeps another amount.</source>
        <translation>t 含有 {exact_i_xt}，而 {exact_h_y} 就够了。它起初什么都含一点，只丢掉了被 s 接走的那部分。其余的不花代价，所以每个起点留下的量各不相同。</translation>
    </message>
    <message>
        <source>It stays as small</source>
        <translation>还是那么小</translation>
    </message>
    <message>
        <source>It keeps some of the size</source>
        <translation>留下一些大小的信息</translation>
    </message>
    <message>
        <source>It loses the label</source>
        <translation>丢掉标签</translation>
    </message>
    <message>
        <source>Now a fifth of the labels are drawn at random. DisenIB still finds the corner of the curve, with no β to choose.</source>
        <translation>现在五分之一的标签是随机抽取的。DisenIB 仍然找到曲线的拐角，不用选 β。</translation>
    </message>
    <message>
        <source>Does the bottleneck find it too, at a β of 0.5?</source>
        <translation>β 为 0.5 时，信息瓶颈也能找到它吗？</translation>
    </message>
    <message>
        <source>t tells {exact_i_ty} of the label, where {exact_i_xy} can be had. With noisy labels, β matters.</source>
        <translation>t 说出标签的 {exact_i_ty}，而本可以得到 {exact_i_xy}。标签有噪声时，β 就要紧了。</translation>
    </message>
    <message>
        <source>It finds the corner</source>
        <translation>能找到拐角</translation>
    </message>
    <message>
        <source>It keeps too much</source>
        <translation>它保留得太多</translation>
    </message>
    <message>
        <source>It gives up some of the label</source>
        <translation>它放弃一部分标签信息</translation>
    </message>
    <message>
        <source>With 30% at random, DisenIB still keeps the label in t. But its s has only six states, and now we give it 24.</source>
        <translation>30% 的标签随机时，DisenIB 仍把标签留在 t 里。但它的 s 只有六个状态，现在我们给它 24 个。</translation>
    </message>
    <message>
        <source>What does the larger s do to t?</source>
        <translation>更大的 s 会让 t 怎样？</translation>
    </message>
    <message>
        <source>t holds {exact_i_xt}. A noisy label names the picture badly, so s gains by taking the kind too, and the third term then drives the kind out of t. The size of s is a setting that matters, as β does.</source>
        <translation>t 含有 {exact_i_xt}。有噪声的标签说不准是哪张图片，所以 s 把形状也拿走更有利，第三项于是把形状赶出 t。s 的大小和 β 一样，是个要紧的设置。</translation>
    </message>
    <message>
        <source>t stays as it is</source>
        <translation>t 保持不变</translation>
    </message>
    <message>
        <source>t grows</source>
        <translation>t 变大</translation>
    </message>
    <message>
        <source>t is emptied</source>
        <translation>t 被清空</translation>
    </message>
    <message>
        <source>Now the kinds overlap: the larger a picture is, the more often it has the next kind&apos;s label. So the size tells something of the label, and the bottleneck keeps it at a low β.</source>
        <translation>现在各种形状互相重叠：图片越大，越常带有下一种形状的标签。于是大小也透露一些标签的信息，β 小时信息瓶颈会保留它。</translation>
    </message>
    <message>
        <source>Does DisenIB keep all of the label too?</source>
        <translation>DisenIB 也会保留全部标签信息吗？</translation>
    </message>
    <message>
        <source>t tells {exact_i_ty} of the label, where {exact_i_xy} can be had. The size is in s, so t may not have it. No code has all of the label and none of the size, so DisenIB too must trade.</source>
        <translation>t 说出标签的 {exact_i_ty}，而本可以得到 {exact_i_xy}。大小在 s 里，t 就不能有它。没有哪个编码既含全部标签信息又完全不含大小，所以 DisenIB 也得取舍。</translation>
    </message>
    <message>
        <source>It keeps all of the label</source>
        <translation>它保留全部标签信息</translation>
    </message>
    <message>
        <source>With clean labels, s will tell the six sizes of each kind apart. A swap keeps the state of s, and changes the kind.</source>
        <translation>标签干净时，s 能区分每种形状的六种大小。交换就是保持 s 的状态，换一种形状。</translation>
    </message>
    <message>
        <source>Does one state of s mean the same size in every row?</source>
        <translation>s 的同一个状态在每一行都代表同一种大小吗？</translation>
    </message>
    <message>
        <source>Each row uses all six states, in an order of its own. Every order has the same figures, so nothing in the objective makes a swap keep the style. Where a network&apos;s swaps do keep it, that has another cause, such as our pose.</source>
        <translation>每一行都用到全部六个状态，但顺序各不相同。任何顺序的数值都一样，所以目标函数里没有什么让交换保持风格。网络的交换若能保持风格，那另有原因，例如我们加的姿态。</translation>
    </message>
    <message>
        <source>It means the same size</source>
        <translation>代表同一种大小</translation>
    </message>
    <message>
        <source>It may mean any size</source>
        <translation>可能代表任何大小</translation>
    </message>
    <message>
        <source>On real pictures nothing can be added up, so the program estimates. Here it estimates a channel whose information is known. Up to a few nats, the two bounds agree, and are right. Move the slider: the lower bound never passes ln N, and the two then part.</source>
        <translation>真实图片上无法逐项相加，所以程序只能估计。这里它估计一个信息量已知的信道。在几奈特以内，两个界一致，而且准确。拖动滑块：下界永远不超过 ln N，两个界于是分开。</translation>
    </message>
    <message>
        <source>This image tells you two things: which digit it is, and how someone writes.

Can a network keep all of the first, and none of the second?</source>
        <translation>这张图告诉你两件事：它是哪个数字，以及某个人怎么写。

网络能否完整保留前者，而丝毫不留后者？</translation>
    </message>
    <message>
        <source>The bottleneck</source>
        <translation>瓶颈</translation>
    </message>
    <message>
        <source>A network squeezes each image into a code, t. Each dot is one image. We count information in nats. Naming one of two things takes 0.69.</source>
        <translation>网络把每张图压缩成一个编码 t。每个点是一张图。信息以奈特计，二选一需要 0.69 奈特。</translation>
    </message>
    <message>
        <source>How many nats name one of ten digits?</source>
        <translation>指明十个数字之一需要多少奈特？</translation>
    </message>
    <message>
        <source>It takes {h_y}. But this t holds at least {i_xt}, so most of it is handwriting.</source>
        <translation>需要 {h_y}。但这个 t 至少含有 {i_xt}，所以大部分是笔迹。</translation>
    </message>
    <message>
        <source>About 1 nat</source>
        <translation>约 1 奈特</translation>
    </message>
    <message>
        <source>About 2.3 nats</source>
        <translation>约 2.3 奈特</translation>
    </message>
    <message>
        <source>About 7 nats</source>
        <translation>约 7 奈特</translation>
    </message>
    <message>
        <source>Its price</source>
        <translation>它的代价</translation>
    </message>
    <message>
        <source>So the bottleneck charges a price, β, for each nat in t. We raise that price.</source>
        <translation>于是瓶颈对 t 中的每一奈特收取价格 β。我们把这个价格提高。</translation>
    </message>
    <message>
        <source>What does t give up?</source>
        <translation>t 会放弃什么？</translation>
    </message>
    <message>
        <source>t shrinks to {i_xt}, but tells only {i_ty} of the digit. The plot has all that t holds across, and what it tells of the digit upwards. The star is the ideal, and no β reaches it.</source>
        <translation>t 缩小到 {i_xt}，但关于数字只剩 {i_ty}。图的横轴是 t 含有的全部信息，纵轴是其中关于数字的信息。星号是理想点，没有哪个 β 能到达。</translation>
    </message>
    <message>
        <source>Only the handwriting</source>
        <translation>只放弃笔迹</translation>
    </message>
    <message>
        <source>Part of the digit too</source>
        <translation>连数字也放弃一部分</translation>
    </message>
    <message>
        <source>The paper&apos;s idea</source>
        <translation>论文的想法</translation>
    </message>
    <message>
        <source>Charge no price. Ask t to name the label, ask a second code s to redraw the picture, and let the two share nothing. These 24 pictures are so few that all figures are exact.</source>
        <translation>不收价格。让 t 说出标签，让第二个编码 s 重绘图片，并让两者不共享任何信息。这里只有 24 张图片，所以所有数值都是精确的。</translation>
    </message>
    <message>
        <source>t holds {exact_i_xt}, which is the label and no more. The paper proves this.</source>
        <translation>t 含有 {exact_i_xt}，恰好是标签，不多不少。论文证明了这一点。</translation>
    </message>
    <message>
        <source>Why s is needed</source>
        <translation>为什么需要 s</translation>
    </message>
    <message>
        <source>Nothing asks t to be small. Now s gets only two states, for six sizes.</source>
        <translation>没有哪一项要求 t 变小。现在尺寸有六种，而 s 只有两个状态。</translation>
    </message>
    <message>
        <source>t holds {exact_i_xt}, where {exact_h_y} would do. It sheds only what s takes up.</source>
        <translation>t 含有 {exact_i_xt}，而 {exact_h_y} 就够了。s 接走多少，它才丢掉多少。</translation>
    </message>
    <message>
        <source>Real networks</source>
        <translation>真实的网络</translation>
    </message>
    <message>
        <source>These networks make t and s from real digits. We change t, and keep s.</source>
        <translation>这些网络从真实的数字得到 t 和 s。我们改变 t，保持 s 不变。</translation>
    </message>
    <message>
        <source>What will they draw?</source>
        <translation>它们会画出什么？</translation>
    </message>
    <message>
        <source>The {source_class} is now a {redrawn_class}, with the same pen. We help s by teaching it slant, thickness and width.</source>
        <translation>{source_class} 变成了 {redrawn_class}，笔触不变。我们教给 s 倾斜、粗细和宽度，以此帮助它。</translation>
    </message>
    <message>
        <source>A 3 in another hand</source>
        <translation>另一种笔迹的 3</translation>
    </message>
    <message>
        <source>Another digit in this hand</source>
        <translation>同一笔迹的另一个数字</translation>
    </message>
    <message>
        <source>The green curve will show all that t holds. The third term begins after a tenth of the run.</source>
        <translation>绿色曲线将显示 t 含有的全部信息。第三项在训练进行到十分之一时开始起作用。</translation>
    </message>
    <message>
        <source>What will that curve do?</source>
        <translation>这条曲线会怎样变化？</translation>
    </message>
    <message>
        <source>It ends at {i_xt}, and {i_ty} of that is the digit.</source>
        <translation>它最终停在 {i_xt}，其中 {i_ty} 是数字。</translation>
    </message>
    <message>
        <source>Climb, and then fall</source>
        <translation>先上升，再下降</translation>
    </message>
    <message>
        <source>Never climb</source>
        <translation>始终不上升</translation>
    </message>
    <message>
        <source>The gauges show what strays into the wrong code. We switch the third term off.</source>
        <translation>量条显示误入另一个编码的信息。我们关掉第三项。</translation>
    </message>
    <message>
        <source>t keeps at least {style_in_t} of the style, and s keeps {noiseless_leak} of the digit.</source>
        <translation>t 保留了至少 {style_in_t} 的风格，s 保留了 {noiseless_leak} 的数字。</translation>
    </message>
    <message>
        <source>The one for t</source>
        <translation>t 的量条</translation>
    </message>
    <message>
        <source>The one for s</source>
        <translation>s 的量条</translation>
    </message>
    <message>
        <source>Both gauges</source>
        <translation>两个量条都升高</translation>
    </message>
    <message>
        <source>The paper lowers the third term with a critic network. So far you saw our way, which lowers upper bounds.</source>
        <translation>论文用一个判别器网络来降低第三项。到目前为止你看到的是我们的方法，它降低的是上界。</translation>
    </message>
    <message>
        <source>Which ends nearer to the star?</source>
        <translation>哪一种更接近星号？</translation>
    </message>
    <message>
        <source>Our t holds {i_xt}, and {i_ty} of that is the digit. The objective is the paper&apos;s, and this way is our addition.</source>
        <translation>我们的 t 含有 {i_xt}，其中 {i_ty} 是数字。目标函数来自论文，这种方法是我们加的。</translation>
    </message>
    <message>
        <source>The paper&apos;s critic</source>
        <translation>论文的判别器</translation>
    </message>
    <message>
        <source>Our upper bounds</source>
        <translation>我们的上界</translation>
    </message>
    <message>
        <source>Let a volunteer write one digit in the framed square.</source>
        <translation>请一位志愿者在带框的方格里写一个数字。</translation>
    </message>
    <message>
        <source>Can the model write the others in that hand?</source>
        <translation>模型能用这种笔迹写出其他数字吗？</translation>
    </message>
    <message>
        <source>It drew all ten from the s of the framed digit. Slant and pen carry over, but loops do not.</source>
        <translation>十个数字都是用带框数字的 s 画出的。倾斜和笔触能迁移，圈和弯则不能。</translation>
    </message>
    <message>
        <source>One digit is enough</source>
        <translation>一个数字就够了</translation>
    </message>
    <message>
        <source>It must see each digit</source>
        <translation>每个数字都得先见过</translation>
    </message>
    <message>
        <source>1. A price on t also charges for the digit, and must be tuned.

2. The paper gives the rest to s, and lets the codes share nothing.

3. Its critic gets part of the way, and our bounds get closer.

4. Good pictures prove little. Measure what a code holds.</source>
        <translation>1. 对 t 收取价格，连数字也一并收费，而且价格需要调节。

2. 论文把其余信息交给 s，并让两个编码不共享任何信息。

3. 它的判别器做到了一部分，我们的上界更进一步。

4. 图片好看说明不了什么。要测量编码里有什么。</translation>
    </message>
    <message>
        <source>The digit and the hand</source>
        <translation>数字和笔迹都变</translation>
    </message>
    <message>
        <source>Nothing changes</source>
        <translation>什么都不变</translation>
    </message>
    <message>
        <source>Under each row are the writer&apos;s real digits. Slant, weight and width cross from digit to digit, but loops and crossbars do not. A swap is nearer to its own writer&apos;s digit than to a stranger&apos;s only {writer_match} of the time, where guessing gives half. The pose alone, which is our addition, gets nearly as far.</source>
        <translation>每行下面是该书写者真实写下的数字。倾斜、粗细和宽度能在数字之间迁移，圈和横杠则不能。交换结果更接近本人而非陌生人笔迹的比例只有 {writer_match}，而瞎猜是一半。仅靠我们加入的姿态，就几乎能达到同样的水平。</translation>
    </message>
    <message>
        <source>None of the hand</source>
        <translation>一点笔迹也看不出</translation>
    </message>
    <message>
        <source>Break the model</source>
        <translation>把模型弄坏</translation>
    </message>
    <message>
        <source>We have pinned the recorded run on the left, and will break the one on the right. First we switch off the first term, which asks t to name the digit.</source>
        <translation>我们把录制的运行固定在左边，然后弄坏右边的那个。先关掉第一项，它要求 t 说出数字。</translation>
    </message>
    <message>
        <source>What does t hold then?</source>
        <translation>那时 t 里有什么？</translation>
    </message>
    <message>
        <source>t holds {i_xt}. Nothing fills it, and the third term still squeezes it. s now holds at least {noiseless_leak} of the digit. An empty t shares nothing with any s, so the third term no longer cleans it.</source>
        <translation>t 含有 {i_xt}。没有什么来填充它，而第三项仍在挤压它。s 现在至少含有 {noiseless_leak} 的数字。空的 t 与任何 s 都不共享信息，所以第三项不再清理 s。</translation>
    </message>
    <message>
        <source>t holds nothing</source>
        <translation>t 里什么都没有</translation>
    </message>
    <message>
        <source>All of the image</source>
        <translation>整张图的信息</translation>
    </message>
    <message>
        <source>Now we switch off the second term, which asks s to redraw the image.</source>
        <translation>现在关掉第二项，它要求 s 重绘图像。</translation>
    </message>
    <message>
        <source>Does t grow, with no s to take the handwriting?</source>
        <translation>没有 s 来接收笔迹，t 会变大吗？</translation>
    </message>
    <message>
        <source>t still holds {i_xt}, since our upper bound charges it for all handwriting, whether s holds that or not. In the small world, where I(S;T) is exact, t does grow. Only the second gauge shows that this run is broken.</source>
        <translation>t 仍然只含 {i_xt}，因为无论 s 是否含有笔迹，我们的上界都对 t 中的全部笔迹收费。在 I(S;T) 可以精确计算的小世界里，t 确实会变大。只有第二个量条能显示这次运行坏了。</translation>
    </message>
    <message>
        <source>t takes the handwriting</source>
        <translation>t 会接收笔迹</translation>
    </message>
    <message>
        <source>t stays small</source>
        <translation>t 仍然很小</translation>
    </message>
    <message>
        <source>Now we switch off the third term, which charges for whatever s and t have in common.</source>
        <translation>现在关掉第三项，它对 s 和 t 共有的一切收费。</translation>
    </message>
    <message>
        <source>s now holds at least {noiseless_leak} of the digit, and only {swap_accuracy} of the swaps work. In a swap, s asks for one digit and t for another. t has swollen too, to at least {i_xt}.</source>
        <translation>s 现在至少含有 {noiseless_leak} 的数字，只有 {swap_accuracy} 的交换成功。交换时，s 要求一个数字，t 却要求另一个。t 也膨胀了，至少有 {i_xt}。</translation>
    </message>
    <message>
        <source>It stays as it is</source>
        <translation>保持原样</translation>
    </message>
    <message>
        <source>All three terms are on again. We narrow s from nine numbers to two, and train.</source>
        <translation>三项都重新打开。我们把 s 从九个数缩窄到两个，然后训练。</translation>
    </message>
    <message>
        <source>Which gauge gets worse?</source>
        <translation>哪个量条会变差？</translation>
    </message>
    <message>
        <source>Redrawn falls to {redrawn}, while s leaks only {noiseless_leak}. A code that holds little also leaks little, so always read the two gauges together.</source>
        <translation>重绘度降到 {redrawn}，而 s 只泄漏 {noiseless_leak}。含得少的编码泄漏得也少，所以两个量条总要一起看。</translation>
    </message>
    <message>
        <source>The accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>How much is redrawn</source>
        <translation>重绘的程度</translation>
    </message>
    <message>
        <source>The digit left in s</source>
        <translation>s 中残留的数字</translation>
    </message>
    <message>
        <source>Now 30% of the labels are drawn at random, in training and in the test.</source>
        <translation>现在训练集和测试集中都有 30% 的标签是随机抽取的。</translation>
    </message>
    <message>
        <source>How much can t tell of such a label?</source>
        <translation>t 能说出这种标签的多少信息？</translation>
    </message>
    <message>
        <source>No code can tell more than about 1.1 nats of it, and the plot marks that ceiling. This t tells {i_ty}. It still holds {i_xt}, which is the true digit and little else.</source>
        <translation>任何编码最多只能说出约 1.1 奈特，图中标出了这个上限。这个 t 说出了 {i_ty}。它仍含有 {i_xt}，也就是真实的数字，此外几乎没有别的。</translation>
    </message>
    <message>
        <source>As much as before</source>
        <translation>和以前一样多</translation>
    </message>
    <message>
        <source>About half as much</source>
        <translation>大约一半</translation>
    </message>
    <message>
        <source>Nothing of the label</source>
        <translation>一点也说不出</translation>
    </message>
    <message>
        <source>The ordinary bottleneck has one code, and pays β for each nat of the image that it keeps. The rings on the map are the noise on t. We make β tiny.</source>
        <translation>普通的瓶颈只有一个编码，每保留图像的一奈特就付出 β。图上的圆环是 t 的噪声。我们把 β 调得很小。</translation>
    </message>
    <message>
        <source>What does t keep then?</source>
        <translation>那时 t 会保留什么？</translation>
    </message>
    <message>
        <source>It predicts well, with I(T;Y) = {i_ty}, but keeps at least {i_xt} of the image where {h_y} would do. The clusters are wider than their rings, so t can tell two images of one digit apart. The star marks the ideal.</source>
        <translation>它预测得很好，I(T;Y) = {i_ty}，但保留了图像的至少 {i_xt}，而 {h_y} 就够了。各簇比圆环更宽，所以 t 能区分同一数字的两张图。星号标出理想点。</translation>
    </message>
    <message>
        <source>The digit alone</source>
        <translation>只有数字</translation>
    </message>
    <message>
        <source>The digit and much of the hand</source>
        <translation>数字和大量笔迹</translation>
    </message>
    <message>
        <source>Half of the digit</source>
        <translation>数字的一半信息</translation>
    </message>
    <message>
        <source>What does the high price do to t?</source>
        <translation>高价格对 t 有什么影响？</translation>
    </message>
    <message>
        <source>I(X;T) fell to {i_xt}, but I(T;Y) fell too, to {i_ty}. Without its noise, t still names {accuracy} of the digits. So it is the noise that now confuses them. Move the framed slider, and look for a better price.</source>
        <translation>I(X;T) 降到了 {i_xt}，但 I(T;Y) 也降到了 {i_ty}。去掉噪声后，t 仍能说对 {accuracy} 的数字，可见现在是噪声混淆了数字。移动带框的滑块，找找更好的价格。</translation>
    </message>
    <message>
        <source>It leaves exactly the digit</source>
        <translation>恰好只剩下数字</translation>
    </message>
    <message>
        <source>It keeps as much as before</source>
        <translation>保留的和以前一样多</translation>
    </message>
    <message>
        <source>It loses part of the digit</source>
        <translation>丢掉数字的一部分</translation>
    </message>
    <message>
        <source>The point that is here already is the paper&apos;s objective, lowered by our upper bounds. We add eight runs of VIB, and the paper&apos;s critic.</source>
        <translation>图上已有的点是论文的目标函数，用我们的上界来降低。我们再加入八次 VIB 的运行和论文的判别器。</translation>
    </message>
    <message>
        <source>As β grows, I(X;T) falls from {low_beta_i_xt} to {high_beta_i_xt}, and I(T;Y) from {low_beta_i_ty} to {high_beta_i_ty}. Our run has {i_xt} and {i_ty}, which is closer. In the small world with clean labels, every β below 1 reaches the star. So the bend is no law of the bottleneck, but a result of how VIB lowers it.</source>
        <translation>随着 β 增大，I(X;T) 从 {low_beta_i_xt} 降到 {high_beta_i_xt}，I(T;Y) 从 {low_beta_i_ty} 降到 {high_beta_i_ty}。我们的运行是 {i_xt} 和 {i_ty}，更接近星号。在标签干净的小世界里，任何小于 1 的 β 都能到达星号。所以这个弯曲不是瓶颈的规律，而是 VIB 的做法造成的。</translation>
    </message>
    <message>
        <source>A census table</source>
        <translation>一张人口普查表</translation>
    </message>
    <message>
        <source>For every person</source>
        <translation>每个人都能读出</translation>
    </message>
    <message>
        <source>None of the variation</source>
        <translation>完全解释不了</translation>
    </message>
    <message>
        <source>About half of it</source>
        <translation>大约解释一半</translation>
    </message>
    <message>
        <source>Colours and characters</source>
        <translation>颜色与角色</translation>
    </message>
    <message>
        <source>t takes it</source>
        <translation>t 拿走颜色</translation>
    </message>
    <message>
        <source>s takes it</source>
        <translation>s 拿走颜色</translation>
    </message>
    <message>
        <source>Both take it</source>
        <translation>两个编码都拿</translation>
    </message>
    <message>
        <source>So far the colours were random, as in this grid. Now we train again, and 99 in 100 training digits get a colour that goes with their class. The test digits are still tinted at random.</source>
        <translation>到目前为止颜色是随机的，就像这个网格里一样。现在重新训练，每 100 个训练数字中有 99 个的颜色与其类别对应。测试数字仍然随机着色。</translation>
    </message>
    <message>
        <source>In every swap</source>
        <translation>每次交换都是</translation>
    </message>
    <message>
        <source>The digit changes</source>
        <translation>数字变了</translation>
    </message>
    <message>
        <source>The hand changes</source>
        <translation>笔迹变了</translation>
    </message>
    <message>
        <source>t holds the handwriting</source>
        <translation>t 里只有笔迹</translation>
    </message>
    <message>
        <source>It loses some of the label</source>
        <translation>它丢掉一部分标签信息</translation>
    </message>
</context>
<context>
    <name>Live</name>
    <message>
        <source>Reconstruction error</source>
        <translation>重建误差</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Any style draws any class</source>
        <translation>任何风格都能画任何类别</translation>
    </message>
    <message>
        <source>Any hand writes any digit</source>
        <translation>任何笔迹都能写任何数字</translation>
    </message>
    <message>
        <source>which digit</source>
        <translation>是哪个数字</translation>
    </message>
    <message>
        <source>which class</source>
        <translation>是哪个类别</translation>
    </message>
    <message>
        <source>how it is written</source>
        <translation>是怎么写的</translation>
    </message>
    <message>
        <source>the style</source>
        <translation>风格</translation>
    </message>
    <message>
        <source>One image, two codes</source>
        <translation>一张图像，两个编码</translation>
    </message>
    <message>
        <source>I(T;Y) is a lower bound, from ranks.</source>
        <translation>I(T;Y) 是由秩得到的下界。</translation>
    </message>
    <message>
        <source>It falls as s learns the rest.</source>
        <translation>随着 s 学到其余信息，它会下降。</translation>
    </message>
    <message>
        <source>The model&apos;s figures on samples that it never trained on. While it trains they are quick estimates; a finished run is measured in full.</source>
        <translation>模型在从未训练过的样本上的指标。训练期间是快速估计；运行结束后会完整测量。</translation>
    </message>
    <message>
        <source>the rest of the row</source>
        <translation>这一行的其余信息</translation>
    </message>
    <message>
        <source>One row, two codes</source>
        <translation>一行数据，两个编码</translation>
    </message>
    <message>
        <source>What changes when y does</source>
        <translation>y 改变时什么会变</translation>
    </message>
    <message>
        <source>What the model associates with the target. It is not a causal effect.</source>
        <translation>这是模型认为与目标相关联的内容，不是因果效应。</translation>
    </message>
    <message>
        <source>The source&apos;s s, redrawn with each value of the target. The columns of the data that change most come first, up to 60 of them. &quot;All rows&quot; is the change from the first value to the last, over 300 held-out rows: the mean for a number, and the share of rows for a category. It says how rows differ in this data, and not what would happen to one if its target were changed.</source>
        <translation>把来源的 s 配上目标的各个取值重新生成。变化最大的数据列排在最前，最多 60 列。“所有行”是在 300 个留出行上从第一个取值到最后一个取值的变化：数值取平均，类别取改变的行所占比例。它说明这份数据中各行有何不同，而不是改变某一行的目标后会发生什么。</translation>
    </message>
    <message>
        <source>I(S;T)</source>
        <translation>I(S;T)</translation>
    </message>
    <message>
        <source>style left in t</source>
        <translation>t 中残留的风格</translation>
    </message>
    <message>
        <source>the rest left in t</source>
        <translation>t 中残留的其余信息</translation>
    </message>
    <message>
        <source>class left in s</source>
        <translation>s 中残留的类别</translation>
    </message>
    <message>
        <source>digit left in s</source>
        <translation>s 中残留的数字</translation>
    </message>
    <message>
        <source>name the class</source>
        <translation>说出类别</translation>
    </message>
    <message>
        <source>name the digit</source>
        <translation>说出数字</translation>
    </message>
    <message>
        <source>predict y</source>
        <translation>预测 y</translation>
    </message>
    <message>
        <source>an image</source>
        <translation>一张图</translation>
    </message>
    <message>
        <source>a row</source>
        <translation>一行数据</translation>
    </message>
    <message>
        <source>I(T;Y) and I(X;T)</source>
        <translation>I(T;Y) 和 I(X;T)</translation>
    </message>
    <message>
        <source>I(T;Y) should rise, and I(X;T) fall, to H(Y).</source>
        <translation>I(T;Y) 应升到 H(Y)，I(X;T) 应降到 H(Y)。</translation>
    </message>
    <message>
        <source>Each row takes s from the image on its left, and draws it with every class, or with quantiles of a number. The first follows the sliders. If s still holds the class, the pictures break up. Click a row to replace it.</source>
        <translation>每一行从左边的图取出 s，再用每个类别（或一个数的各分位数）把它画出来。第一行跟随滑块。如果 s 仍含有类别，图就会破碎。点击一行可替换它。</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>The method and the preset start a fresh run. The weights and the learning rate can change during training, and leave a mark on the plots.</source>
        <translation>更改方法或预设会开始一次新的运行。权重和学习率可以在训练中更改，并会在图上留下标记。</translation>
    </message>
    <message>
        <source>Pick</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Next row</source>
        <translation>下一行</translation>
    </message>
    <message>
        <source>Its proxy is the class left in s, I(S;Y).</source>
        <translation>替代量是 s 中残留的类别 I(S;Y)。</translation>
    </message>
    <message>
        <source>Its proxy is the digit left in s, I(S;Y).</source>
        <translation>替代量是 s 中残留的数字 I(S;Y)。</translation>
    </message>
    <message>
        <source>I(S;T) cannot be computed. This plot shows I(S;Y) in its place: how much of the class a probe reads in the s on the screen. The two agree where t holds the class and nothing else. Style that both codes hold is not counted. I(S;T) cannot exceed I(X;T), so the curve stops there, and I(S;Y) is then drawn apart. The curve is from a quick probe, and the diamond is the full audit. Where a critic trains, its own estimate is dotted. Where s needs noise, the dashed curve is I(S;Y) of the noisy s that is exported. The faint curves are the other ways, which are recorded unless you have trained them.</source>
        <translation>I(S;T) 无法计算。这张图用 I(S;Y) 代替它：探针能从屏幕上的 s 读出多少类别信息。当 t 只含类别、别无其他时，两者相等。两个编码共有的风格不计在内。I(S;T) 不会超过 I(X;T)，所以曲线到此为止，这时 I(S;Y) 另画一条。曲线来自快速探针，菱形是完整审计。若有判别器在训练，点线是它自己的估计。若 s 需要噪声，虚线是导出的带噪声 s 的 I(S;Y)。浅色曲线是其他方式；除非你自己训练过，否则它们是录制的。</translation>
    </message>
    <message>
        <source>How far the redrawn image is from the real one. The critic raises it a little.</source>
        <translation>重绘图像与真实图像的差距。判别器会让它略有增大。</translation>
    </message>
    <message>
        <source>drawn again: pull a stroke</source>
        <translation>重绘的图：可拉动一笔</translation>
    </message>
    <message>
        <source>%9 left in s</source>
        <translation>s 中残留的%9</translation>
    </message>
    <message>
        <source>Its proxy is what is left of %9 in s.</source>
        <translation>替代量是 s 中残留的%9。</translation>
    </message>
    <message>
        <source>Any style with any %9</source>
        <translation>任意风格配任意 %9</translation>
    </message>
    <message>
        <source>What changes when %9 does</source>
        <translation>%9 改变时什么会变</translation>
    </message>
    <message>
        <source>drawn again from t and s</source>
        <translation>由 t 和 s 重绘</translation>
    </message>
    <message>
        <source>One code, t</source>
        <translation>一个编码 t</translation>
    </message>
    <message>
        <source>The ordinary bottleneck has only t. Each point is a held-out sample, in the colour of its class. The rings are the noise on t, of one standard deviation. Where a cluster is wider than its ring, t can tell its samples apart, and so holds some of their style. The map shows two of t&apos;s dimensions, so rings that overlap here may lie apart in another.</source>
        <translation>普通的瓶颈只有 t。每个点是一个留出样本，颜色表示其类别。圆环是 t 的噪声，半径为一个标准差。若一个簇比圆环更宽，t 就能区分其中的样本，也就含有一些风格。图上只显示 t 的两个维度，所以在这里重叠的圆环在别的维度上可能相距很远。</translation>
    </message>
    <message>
        <source>The price of β</source>
        <translation>β 的代价</translation>
    </message>
    <message>
        <source>The bottleneck pays β for each nat that t keeps of the input. Each point is a run: what t keeps, against what it tells of the class. The star is the ideal. On the built-in digits, the slider moves through recorded runs of VIB. Otherwise it trains a run for each price.</source>
        <translation>t 每保留输入的一奈特，瓶颈就付出 β。每个点是一次运行：横轴是 t 保留的信息，纵轴是它关于类别的信息。星号是理想点。对于内置数字，滑块在录制好的 VIB 运行之间切换；对于其他数据，则为每个价格训练一次。</translation>
    </message>
    <message>
        <source>which character</source>
        <translation>哪个角色</translation>
    </message>
    <message>
        <source>the pose</source>
        <translation>姿势</translation>
    </message>
    <message>
        <source>The model boils the input down to two codes, t and s, and draws it again from them. Click a network to see what it does.
Each point on a map is a held-out sample, in the colour of its class. Training should shrink t to one point for each class, and mix the colours in s.
Each term of the objective is a switch. The rings on the map of t are its noise, of one standard deviation. Only what survives that noise counts in I(X;T).
To steer the picture, move a slider, drag the ring on a map, or pull a stroke. Ctrl+Z undoes a pull.</source>
        <translation>模型把输入浓缩成两个编码 t 和 s，再根据它们重绘。点击一个网络可以查看它的作用。
图上的每个点是一个留出样本，颜色表示其类别。训练应当把 t 收缩成每类一个点，并让 s 中的颜色混在一起。
目标函数的每一项都是一个开关。t 图上的圆环是它的噪声，半径为一个标准差。只有经得住这种噪声的信息才计入 I(X;T)。
要操控图片，可以移动滑块、拖动图上的圆圈，或拉动笔画。Ctrl+Z 撤销一次拉动。</translation>
    </message>
    <message>
        <source>I(T;Y) is what t tells of the class, and I(X;T) all that it tells of the image. H(Y) is all there is to know of the class. Where the three meet, t holds the class and nothing else. Both curves are lower bounds, and the green band reaches up to an upper bound on I(X;T). The blue shade is I(X;T|C), what t holds beyond the class C that it reads. A diamond is the full figure. The faint curves are I(X;T) in the other ways, which are recorded unless you have trained them. With random labels, no code can tell more of them than the ceiling.</source>
        <translation>I(T;Y) 是 t 关于类别的信息，I(X;T) 是它关于图像的全部信息。H(Y) 是类别所含的全部信息。三者相遇时，t 只含类别而不含其他。两条曲线都是下界，绿色带向上延伸到 I(X;T) 的一个上界。蓝色阴影是 I(X;T|C)，即 t 在它读出的类别 C 之外所含的信息。菱形是完整测量的数值。淡色曲线是其他方法的 I(X;T)，除非你训练过，否则来自录制的运行。标签含随机成分时，任何编码说出的信息都不会超过上限。</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>并排对比</translation>
    </message>
    <message>
        <source>The pinned run stays on the left, while the switches and the knobs change the open run on the right. Both swap grids draw the same hands. Each map has a scale of its own, so compare the clusters with their rings of noise. File &gt; Report writes this view as a PDF.</source>
        <translation>固定的运行留在左边，开关和旋钮改变的是右边当前的运行。两个交换网格使用相同的笔迹。每张图有自己的比例，所以请把簇与它的噪声圆环相比。“文件 &gt; 报告”可把此视图写成 PDF。</translation>
    </message>
    <message>
        <source>Any character takes any pose</source>
        <translation>任何角色都能摆出任何姿势</translation>
    </message>
    <message>
        <source>named by t</source>
        <translation>t 的判断</translation>
    </message>
    <message>
        <source>redrawn</source>
        <translation>重绘度</translation>
    </message>
    <message>
        <source>pose left in t</source>
        <translation>t 中残留的姿势</translation>
    </message>
    <message>
        <source>character left in s</source>
        <translation>s 中残留的角色</translation>
    </message>
    <message>
        <source>name the character</source>
        <translation>说出角色</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>There is no run or data at &quot;%1&quot;.</source>
        <translation>“%1”处没有运行或数据。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a command. See &quot;disenib --help&quot;.</source>
        <translation>“%1”不是命令。参见“disenib --help”。</translation>
    </message>
    <message>
        <source>The window needs a display, and none could be opened (%1). These commands need none: train, evaluate, sweep, audit, export, encode, inspect and fetch. See &quot;disenib --help&quot;.</source>
        <translation>窗口需要显示器，但无法打开（%1）。这些命令不需要显示器：train、evaluate、sweep、audit、export、encode、inspect 和 fetch。参见“disenib --help”。</translation>
    </message>
    <message>
        <source>On Wayland, install qt6-wayland, or XWayland.</source>
        <translation>在 Wayland 上，请安装 qt6-wayland 或 XWayland。</translation>
    </message>
    <message>
        <source>DisenIB Explorer trains the Disentangled Information Bottleneck and shows what its codes hold.

Usage:
  disenib [RUN | DATA]       open the window
  disenib train --out RUN    train a run, or continue one with --resume RUN
  disenib evaluate RUN       measure a run on its test split
  disenib sweep --out FOLDER train and measure many runs, for comparing
  disenib audit DATA|RUN     say how much of each column can be read from vectors or codes
  disenib export RUN         write a run&apos;s figures, codes, ONNX files or web page
  disenib encode RUN IMAGE   give the class and the codes of pictures, or with --data of rows
  disenib inspect DATA|RUN   say what some data or a run holds
  disenib exact              solve a world that is small enough to add up
  disenib fetch NAME         download mnist or fashion-mnist
  disenib --version

Only the window needs a display. &quot;disenib COMMAND --help&quot; lists a command&apos;s options.
Exit status: 0 done, 1 failed, 2 wrong usage.</source>
        <translation>DisenIB Explorer 训练解耦信息瓶颈，并展示其编码含有什么。

用法：
  disenib [RUN | DATA]       打开窗口
  disenib train --out RUN    训练一个运行，或用 --resume RUN 继续训练
  disenib evaluate RUN       在测试集上测量运行
  disenib sweep --out FOLDER 训练并测量多个运行，以便比较
  disenib audit DATA|RUN     给出能从向量或编码中读出每一列的多少信息
  disenib export RUN         写出运行的图、编码、ONNX 文件或网页
  disenib encode RUN IMAGE   给出图片的类别和编码；加 --data 则用于表格的行
  disenib inspect DATA|RUN   说明数据或运行含有什么
  disenib exact              求解一个小到可以逐项相加的世界
  disenib fetch NAME         下载 mnist 或 fashion-mnist
  disenib --version

只有窗口需要显示器。“disenib COMMAND --help”列出命令的选项。
退出状态：0 完成，1 失败，2 用法错误。</translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>Internal error: %1</source>
        <translation>内部错误：%1</translation>
    </message>
    <message>
        <source>Not enough memory. Use fewer samples (--subset N) or smaller images (--size N), or lower batch_size or outer_width.</source>
        <translation>内存不足。请减少样本（--subset N）或缩小图像（--size N），或降低 batch_size 或 outer_width。</translation>
    </message>
</context>
<context>
    <name>Methods</name>
    <message>
        <source>DisenIB</source>
        <translation>DisenIB</translation>
    </message>
    <message>
        <source>VIB</source>
        <translation>VIB</translation>
    </message>
    <message>
        <source>NIB</source>
        <translation>NIB</translation>
    </message>
    <message>
        <source>squared VIB</source>
        <translation>平方 VIB</translation>
    </message>
    <message>
        <source>squared NIB</source>
        <translation>平方 NIB</translation>
    </message>
    <message>
        <source>plain network</source>
        <translation>普通网络</translation>
    </message>
    <message>
        <source>There is no method &quot;%1&quot;. The methods are: %2.</source>
        <translation>没有名为“%1”的方法。可用的方法：%2。</translation>
    </message>
    <message>
        <source>This needs the code s, which only DisenIB learns. The baseline %1 keeps t alone, and so cannot redraw an image.</source>
        <translation>这需要编码 s，而只有 DisenIB 会学习它。基线 %1 只有 t，因此无法重绘图像。</translation>
    </message>
</context>
<context>
    <name>Metrics</name>
    <message>
        <source>FPR at 95% TPR</source>
        <translation>95% TPR 时的 FPR</translation>
    </message>
    <message>
        <source>The outliers that pass, when 95% of the run&apos;s own images do. Lower is better.</source>
        <translation>本域图像通过 95% 时，离群图像通过的比例。越低越好。</translation>
    </message>
    <message>
        <source>AUROC</source>
        <translation>AUROC</translation>
    </message>
    <message>
        <source>How often an own image outscores an outlier. 50% is guessing.</source>
        <translation>本域图像得分高于离群图像的比例。50% 相当于瞎猜。</translation>
    </message>
    <message>
        <source>AUPR, in</source>
        <translation>AUPR（域内）</translation>
    </message>
    <message>
        <source>Average precision in finding the run&apos;s own images.</source>
        <translation>查找本域图像的平均精度。</translation>
    </message>
    <message>
        <source>AUPR, out</source>
        <translation>AUPR（域外）</translation>
    </message>
    <message>
        <source>Average precision in finding the outliers.</source>
        <translation>查找离群图像的平均精度。</translation>
    </message>
    <message>
        <source>Detection error</source>
        <translation>检测误差</translation>
    </message>
    <message>
        <source>The mean of both kinds of error, at the best threshold.</source>
        <translation>最佳阈值下两类错误的平均值。</translation>
    </message>
    <message>
        <source>step</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>How often the decoder names the right class from the noiseless t.</source>
        <translation>解码器由无噪声的 t 认对类别的比例。</translation>
    </message>
    <message>
        <source>H(Y)</source>
        <translation>H(Y)</translation>
    </message>
    <message>
        <source>I(T;Y)</source>
        <translation>I(T;Y)</translation>
    </message>
    <message>
        <source>I(X;T)</source>
        <translation>I(X;T)</translation>
    </message>
    <message>
        <source>I(S;T), critic</source>
        <translation>I(S;T)，判别器</translation>
    </message>
    <message>
        <source>Class from s</source>
        <translation>由 s 判断类别</translation>
    </message>
    <message>
        <source>How often the audit&apos;s probe names the true class from s alone.</source>
        <translation>审计的探针仅凭 s 认对真实类别的比例。</translation>
    </message>
    <message>
        <source>Swaps that work</source>
        <translation>交换成功率</translation>
    </message>
    <message>
        <source>How often a separate classifier reads R(s, another class) as that class. It is measured when a run finishes.</source>
        <translation>独立分类器把 R(s, 另一类别) 读作该类别的比例。运行完成后测量。</translation>
    </message>
    <message>
        <source>Leak, noiseless</source>
        <translation>泄漏（无噪声）</translation>
    </message>
    <message>
        <source>Class from noiseless s</source>
        <translation>从无噪声的 s 判断类别</translation>
    </message>
    <message>
        <source>How often that audit&apos;s probe names the true class.</source>
        <translation>该审计的探针说对真实类别的比例。</translation>
    </message>
    <message>
        <source>Blur</source>
        <translation>模糊度</translation>
    </message>
    <message>
        <source>Grey pixels for each unit of ink in the swaps, over the same in real images. 1 is as sharp as the data.</source>
        <translation>交换图中每单位墨迹的灰色像素数，除以真实图像的同一数值。1 表示与数据一样清晰。</translation>
    </message>
    <message>
        <source>What t tells of the target, at least. It cannot exceed H(Y).</source>
        <translation>t 至少含有多少关于目标的信息。它不会超过 H(Y)。</translation>
    </message>
    <message>
        <source>Redrawing error</source>
        <translation>重建误差</translation>
    </message>
    <message>
        <source>The reconstruction&apos;s mean squared error, for pixels from 0 to 1 or for scaled columns.</source>
        <translation>重建的均方误差，按 0 到 1 的像素或缩放后的列计算。</translation>
    </message>
    <message>
        <source>R² from t</source>
        <translation>t 的 R²</translation>
    </message>
    <message>
        <source>The share of the number&apos;s variance that the decoder recovers from the noiseless t.</source>
        <translation>解码器从无噪声的 t 中恢复的数值方差比例。</translation>
    </message>
    <message>
        <source>Mean error</source>
        <translation>平均误差</translation>
    </message>
    <message>
        <source>The decoder&apos;s mean absolute error, in the target&apos;s units.</source>
        <translation>解码器的平均绝对误差，以目标的单位计。</translation>
    </message>
    <message>
        <source>R² from s</source>
        <translation>s 的 R²</translation>
    </message>
    <message>
        <source>The share of the number&apos;s variance that the audit&apos;s probe recovers from s with its noise.</source>
        <translation>审计探针从带噪声的 s 中恢复的数值方差比例。</translation>
    </message>
    <message>
        <source>R² from noiseless s</source>
        <translation>无噪声 s 的 R²</translation>
    </message>
    <message>
        <source>The share of the number&apos;s variance that that audit&apos;s probe recovers.</source>
        <translation>该审计的探针恢复的数值方差比例。</translation>
    </message>
    <message>
        <source>Swaps that follow, r</source>
        <translation>交换的跟随程度 r</translation>
    </message>
    <message>
        <source>The correlation between another sample&apos;s number and what a separate network reads in R(s, that number).</source>
        <translation>另一个样本的数值，与独立网络从 R(s, 该数值) 中读出的值之间的相关系数。</translation>
    </message>
    <message>
        <source>Balanced accuracy</source>
        <translation>平衡准确率</translation>
    </message>
    <message>
        <source>The accuracy if all classes were equally common.</source>
        <translation>假设各类别同样常见时的准确率。</translation>
    </message>
    <message>
        <source>AUC</source>
        <translation>AUC</translation>
    </message>
    <message>
        <source>For two classes: how often the decoder ranks one sample of each rightly. 0.5 is guessing.</source>
        <translation>对两个类别：各取一个样本，解码器排序正确的频率。0.5 相当于瞎猜。</translation>
    </message>
    <message>
        <source>The same audit of s without its noise, which is what the sliders use.</source>
        <translation>对不加噪声的 s 做同样的审计，滑块用的就是它。</translation>
    </message>
    <message>
        <source>The leak: what a separate probe learns of the target from the exported s, at least.</source>
        <translation>泄漏：独立的探针从导出的 s 中至少能得知多少目标信息。</translation>
    </message>
    <message>
        <source>Swap error</source>
        <translation>交换误差</translation>
    </message>
    <message>
        <source>The squared error of a swap against the true picture, over that of the class&apos;s mean picture. 0 is perfect.</source>
        <translation>交换结果与真实图片的平方误差，除以该类平均图片的平方误差。0 为完美。</translation>
    </message>
    <message>
        <source>Right pose</source>
        <translation>姿势正确</translation>
    </message>
    <message>
        <source>How often the true picture is the one of its class that is nearest to the swap.</source>
        <translation>在该类所有图片中，真实图片最接近交换结果的比例。</translation>
    </message>
    <message>
        <source>Writer match</source>
        <translation>书写者匹配</translation>
    </message>
    <message>
        <source>How often a swap is nearer to its writer&apos;s real digit than to another writer&apos;s. Chance is 50%.</source>
        <translation>交换结果比起别人写的数字更接近本人真实数字的比例。随机水平为 50%。</translation>
    </message>
    <message>
        <source>What t tells of the input. At maximum compression it falls to H(Y). A range runs from its lower bound to its upper bound.</source>
        <translation>t 含有多少关于输入的信息。达到最大压缩时降至 H(Y)。范围是从它的下界到上界。</translation>
    </message>
    <message>
        <source>Left in t</source>
        <translation>t 中残留</translation>
    </message>
    <message>
        <source>I(X;T|C): what t tells of the input beyond the class that it reads, at least.</source>
        <translation>I(X;T|C)：t 在它读出的类别之外，至少还含有多少关于输入的信息。</translation>
    </message>
    <message>
        <source>The critic&apos;s own estimate, up to I(X;T). It finds less than the audit does.</source>
        <translation>判别器自己的估计，以 I(X;T) 为限。它找到的比审计少。</translation>
    </message>
    <message>
        <source>Leak, I(S;Y)</source>
        <translation>泄漏 I(S;Y)</translation>
    </message>
    <message>
        <source>Redrawn</source>
        <translation>重绘度</translation>
    </message>
    <message>
        <source>How much of what sets a picture apart within its class is drawn again. The class&apos;s mean picture scores 0, and a perfect copy 1.</source>
        <translation>一张图片在其类别内的独特之处被重绘出了多少。该类的平均图片得 0，完美的复制得 1。</translation>
    </message>
</context>
<context>
    <name>Output</name>
    <message>
        <source>Cannot write &quot;%1&quot;: %2.</source>
        <translation>无法写入“%1”：%2。</translation>
    </message>
    <message>
        <source>Cannot write &quot;%1&quot;: it is a folder or a device.</source>
        <translation>无法写入“%1”：它是文件夹或设备。</translation>
    </message>
    <message>
        <source>Another process (%2 on %3) is writing &quot;%1&quot;. Wait for it to end, or choose another name. If it has died, its lock expires within 30 seconds.</source>
        <translation>另一个进程（%3 上的 %2）正在写入“%1”。请等它结束，或换一个名称。如果它已终止，它的锁会在 30 秒内失效。</translation>
    </message>
    <message>
        <source>Cannot print the result: %1.</source>
        <translation>无法输出结果：%1。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is an input, or belongs to the data. Give the output another name.</source>
        <translation>“%1”是输入文件，或属于数据的一部分。请给输出换一个名字。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a run, which would be lost. Give the output another name.</source>
        <translation>“%1”是一个运行文件，覆盖后会丢失。请给输出换一个名字。</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>The page holds none of your samples.</source>
        <translation>网页不包含你的任何样本。</translation>
    </message>
    <message>
        <source>The page holds %1 of your held-out images: the ones in its picker.</source>
        <translation>网页包含你的 %1 张留出图像：即选择器中的那些。</translation>
    </message>
    <message>
        <source>It holds the trained weights, and the names and ranges of the classes and columns.</source>
        <translation>它包含训练好的权重，以及类别和列的名称与范围。</translation>
    </message>
    <message>
        <source>The page holds the inputs and the target of %1 of your held-out rows: the ones that Next row shows.</source>
        <translation>网页含有你的 %1 个留出行的输入和目标，即“下一行”所显示的那些。</translation>
    </message>
</context>
<context>
    <name>Pages</name>
    <message>
        <source>Your picture</source>
        <translation>你的图片</translation>
    </message>
    <message>
        <source>Handwriting</source>
        <translation>手写</translation>
    </message>
    <message>
        <source>Latents</source>
        <translation>隐变量</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>实时</translation>
    </message>
    <message>
        <source>Claims</source>
        <translation>论断</translation>
    </message>
    <message>
        <source>Fool one image, and more</source>
        <translation>骗过一张图像及更多</translation>
    </message>
    <message>
        <source>Map options, and more</source>
        <translation>分布图选项及更多</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>审计</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>精确</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>高级</translation>
    </message>
</context>
<context>
    <name>Pictures</name>
    <message>
        <source>The animation could not be encoded as a GIF.</source>
        <translation>无法把动画编码为 GIF。</translation>
    </message>
    <message>
        <source>The picture is blank: no ink stands out from its ground.</source>
        <translation>图片是空白的：背景上看不出笔迹。</translation>
    </message>
    <message>
        <source>The picture holds only a dot, not a digit.</source>
        <translation>图片中只有一个点，不是数字。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has %2 by %3 pixels, and the limit is %4 megapixels. Scale it down.</source>
        <translation>“%1”为 %2×%3 像素，而上限是 %4 百万像素。请将其缩小。</translation>
    </message>
    <message>
        <source>There is no picture at &quot;%1&quot;.</source>
        <translation>“%1”处没有图片。</translation>
    </message>
    <message>
        <source>The picture is blank.</source>
        <translation>图片是空白的。</translation>
    </message>
    <message>
        <source>&quot;%1&quot;: %2</source>
        <translation>“%1”：%2</translation>
    </message>
    <message>
        <source>The picture holds more than %1 separate marks. Crop it.</source>
        <translation>图片中分开的笔迹超过 %1 处。请裁剪。</translation>
    </message>
    <message>
        <source>This run reads rows of a table, not pictures. &quot;disenib encode --data&quot; takes new rows.</source>
        <translation>此运行读取表格的行，而不是图片。新的行请用“disenib encode --data”。</translation>
    </message>
    <message>
        <source>Cannot read &quot;%1&quot; as a picture: %2. Save it as PNG or JPEG.</source>
        <translation>无法把“%1”读作图片：%2。请保存为 PNG 或 JPEG。</translation>
    </message>
</context>
<context>
    <name>Plan</name>
    <message>
        <source>%1 cannot change during a run.</source>
        <translation>%1 不能在运行中更改。</translation>
    </message>
    <message>
        <source>%1 cannot change at step %2: the run has %3 steps.</source>
        <translation>%1 不能在第 %2 步更改：此运行共 %3 步。</translation>
    </message>
    <message>
        <source>A run of %1 steps can grow, but not shrink to %2.</source>
        <translation>%1 步的运行可以延长，但不能缩短到 %2 步。</translation>
    </message>
</context>
<context>
    <name>Pose</name>
    <message>
        <source>slant</source>
        <translation>倾斜</translation>
    </message>
    <message>
        <source>thickness</source>
        <translation>粗细</translation>
    </message>
    <message>
        <source>width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>left–right</source>
        <translation>左右</translation>
    </message>
    <message>
        <source>up–down</source>
        <translation>上下</translation>
    </message>
    <message>
        <source>size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>rotation</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>red</source>
        <translation>红</translation>
    </message>
    <message>
        <source>green</source>
        <translation>绿</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>蓝</translation>
    </message>
</context>
<context>
    <name>Presets</name>
    <message>
        <source>Classroom</source>
        <translation>课堂</translation>
    </message>
    <message>
        <source>Small networks that learn while a class watches.</source>
        <translation>小型网络，当堂就能看它学会。</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>The best figures within ten minutes on two cores.</source>
        <translation>双核十分钟内能得到的最好指标。</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>论文</translation>
    </message>
    <message>
        <source>The published sizes and schedule. It takes hours.</source>
        <translation>论文发表的规模与训练计划，需要数小时。</translation>
    </message>
    <message>
        <source>There is no preset &quot;%1&quot;. The presets are: %2.</source>
        <translation>没有名为“%1”的预设。可用的预设：%2。</translation>
    </message>
</context>
<context>
    <name>QObject</name>
    <message>
        <source>The picture</source>
        <translation>该图片</translation>
    </message>
    <message>
        <source>Next classes</source>
        <translation>下一组类别</translation>
    </message>
    <message>
        <source>Show the next of the classes.</source>
        <translation>显示接下来的类别。</translation>
    </message>
    <message>
        <source>Pick a held-out image</source>
        <translation>选择一张留出图像</translation>
    </message>
    <message>
        <source>The source</source>
        <translation>源图像</translation>
    </message>
    <message>
        <source>The image that the sliders steer, which may be your own.</source>
        <translation>滑块所操控的图像，也可以是你自己的。</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>换一批</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Train or pause; or press the button that Tab has reached</source>
        <translation>训练或暂停；或按下用 Tab 选中的按钮</translation>
    </message>
    <message>
        <source>Go to the next control</source>
        <translation>移到下一个控件</translation>
    </message>
    <message>
        <source>Move a slider, a map&apos;s ring, the timeline, or the choice in a grid</source>
        <translation>移动滑块、分布图上的圆环、时间轴或网格中的选择</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>键盘快捷键(&amp;K)</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>键盘快捷键</translation>
    </message>
    <message>
        <source>&amp;About</source>
        <translation>关于(&amp;A)</translation>
    </message>
    <message>
        <source>About DisenIB Explorer</source>
        <translation>关于 DisenIB Explorer</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>The sizes and the schedule. Choosing one starts a fresh run.</source>
        <translation>网络规模与训练计划。选择后会开始新的运行。</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>DisenIB, or a baseline with the same layers. Choosing one starts a fresh run.</source>
        <translation>DisenIB，或层结构相同的基线。选择后会开始新的运行。</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Where to train. It applies from the next Train.</source>
        <translation>在哪里训练。从下次训练起生效。</translation>
    </message>
    <message>
        <source>Processor</source>
        <translation>处理器</translation>
    </message>
    <message>
        <source>CUDA GPU</source>
        <translation>CUDA GPU</translation>
    </message>
    <message>
        <source>The baseline to sweep</source>
        <translation>要扫描的基线</translation>
    </message>
    <message>
        <source>Train this baseline at eight values of β, and DisenIB once, with the current data and settings.</source>
        <translation>用当前数据和设置，以八个 β 值训练此基线，并训练一次 DisenIB。</translation>
    </message>
    <message>
        <source>Add runs…</source>
        <translation>添加运行…</translation>
    </message>
    <message>
        <source>Add saved runs, or the summary of a sweep.</source>
        <translation>添加已保存的运行或扫描摘要。</translation>
    </message>
    <message>
        <source>Add runs</source>
        <translation>添加运行</translation>
    </message>
    <message>
        <source>Runs and sweep summaries</source>
        <translation>运行文件和扫描摘要</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Stop training. Finished runs stay.</source>
        <translation>停止训练。已完成的运行会保留。</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>剩余 %1</translation>
    </message>
    <message>
        <source>Training…</source>
        <translation>正在训练…</translation>
    </message>
    <message>
        <source>Information plane, standard protocol</source>
        <translation>信息平面（标准协议）</translation>
    </message>
    <message>
        <source>Runs over training</source>
        <translation>训练中的各运行</translation>
    </message>
    <message>
        <source>The figure to plot</source>
        <translation>要绘制的指标</translation>
    </message>
    <message>
        <source>The open run</source>
        <translation>当前运行</translation>
    </message>
    <message>
        <source>Include the run of the Live page, as it trains.</source>
        <translation>包含“实时”页的运行，随训练更新。</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>保留它</translation>
    </message>
    <message>
        <source>Keep the open run here as it is now, to compare with the next.</source>
        <translation>把当前运行按现状留在这里，以便与下一次比较。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Take the selected rows out. No file is deleted.</source>
        <translation>移除选中的行。不会删除任何文件。</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>Take all but the open run out. No file is deleted.</source>
        <translation>移除当前运行以外的全部。不会删除任何文件。</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>另存为 CSV…</translation>
    </message>
    <message>
        <source>Save as Markdown…</source>
        <translation>另存为 Markdown…</translation>
    </message>
    <message>
        <source>Save as a summary that opens here…</source>
        <translation>另存为可在此打开的摘要…</translation>
    </message>
    <message>
        <source>⚠ These runs are on different data, so their figures do not compare. The corner is the first run&apos;s.</source>
        <translation>⚠ 这些运行使用的数据不同，指标不可比较。角点属于第一次运行。</translation>
    </message>
    <message>
        <source>FGSM, one step</source>
        <translation>FGSM，一步</translation>
    </message>
    <message>
        <source>ε, for pixels from 0 to 1</source>
        <translation>ε（像素范围 0 到 1）</translation>
    </message>
    <message>
        <source>ε, for pixels from −1 to 1</source>
        <translation>ε（像素范围 −1 到 1）</translation>
    </message>
    <message>
        <source>accuracy, %</source>
        <translation>准确率（%）</translation>
    </message>
    <message>
        <source>still right, %</source>
        <translation>仍正确（%）</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>协议</translation>
    </message>
    <message>
        <source>Standard protocol</source>
        <translation>标准协议</translation>
    </message>
    <message>
        <source>Authors&apos; protocol</source>
        <translation>作者协议</translation>
    </message>
    <message>
        <source>All test images</source>
        <translation>全部测试图像</translation>
    </message>
    <message>
        <source>Slower, and what a paper should quote. It needs the run&apos;s data.</source>
        <translation>较慢，但论文应引用这个结果。需要此运行的数据。</translation>
    </message>
    <message>
        <source>Kinder: ε is halved, FGSM is weaker, and images that were wrong before do not count.</source>
        <translation>较宽松：ε 减半，FGSM 较弱，且原本就认错的图像不计入。</translation>
    </message>
    <message>
        <source>source</source>
        <translation>源图像</translation>
    </message>
    <message>
        <source>change, ±ε</source>
        <translation>扰动 ±ε</translation>
    </message>
    <message>
        <source>attacked</source>
        <translation>攻击后</translation>
    </message>
    <message>
        <source>It still reads %1, with %2.</source>
        <translation>仍读作 %1，概率 %2。</translation>
    </message>
    <message>
        <source>Fooled: it reads %1, with %2.</source>
        <translation>被骗了：读作 %1，概率 %2。</translation>
    </message>
    <message>
        <source>The attack</source>
        <translation>攻击方法</translation>
    </message>
    <message>
        <source>FGSM</source>
        <translation>FGSM</translation>
    </message>
    <message>
        <source>PGD</source>
        <translation>PGD</translation>
    </message>
    <message>
        <source>The strength of the attack, ε</source>
        <translation>攻击强度 ε</translation>
    </message>
    <message>
        <source>Raise ε until the answer changes (%1).</source>
        <translation>增大 ε，直到答案改变（%1）。</translation>
    </message>
    <message>
        <source>class: p = D(t)</source>
        <translation>类别：p = D(t)</translation>
    </message>
    <message>
        <source>Pick</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Attack another image.</source>
        <translation>攻击另一张图像。</translation>
    </message>
    <message>
        <source>training images</source>
        <translation>训练图像数</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>测量</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>ODIN score</source>
        <translation>ODIN 分数</translation>
    </message>
    <message>
        <source>images, %</source>
        <translation>图像（%）</translation>
    </message>
    <message>
        <source>outliers passed, %</source>
        <translation>通过的离群图像（%）</translation>
    </message>
    <message>
        <source>own images passed, %</source>
        <translation>通过的本域图像（%）</translation>
    </message>
    <message>
        <source>The outliers</source>
        <translation>离群数据</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>噪声</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>几何图形</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>Fashion-MNIST</source>
        <translation>Fashion-MNIST</translation>
    </message>
    <message>
        <source>A file…</source>
        <translation>文件…</translation>
    </message>
    <message>
        <source>A folder…</source>
        <translation>文件夹…</translation>
    </message>
    <message>
        <source>Open the outliers</source>
        <translation>打开离群数据</translation>
    </message>
    <message>
        <source>Pick B</source>
        <translation>选择 B</translation>
    </message>
    <message>
        <source>Draw again</source>
        <translation>重新抽取</translation>
    </message>
    <message>
        <source>Draw other styles.</source>
        <translation>抽取其他风格。</translation>
    </message>
    <message>
        <source>read from t as</source>
        <translation>由 t 读作</translation>
    </message>
    <message>
        <source>true class</source>
        <translation>真实类别</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Show the next of these images.</source>
        <translation>显示接下来的图像。</translation>
    </message>
    <message>
        <source>%1 read as %2: %3</source>
        <translation>%1 读作 %2：%3</translation>
    </message>
    <message>
        <source>Text to write</source>
        <translation>要写的文字</translation>
    </message>
    <message>
        <source>What you type is written in the same hand, and follows the s sliders.</source>
        <translation>你输入的内容会用同样的笔迹写出，并随 s 滑块变化。</translation>
    </message>
    <message>
        <source>The model has no class for &quot;%1&quot;, so that is left out.</source>
        <translation>模型没有“%1”这个类别，已略去。</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>mistake</source>
        <translation>对错</translation>
    </message>
    <message>
        <source>Colour by %1</source>
        <translation>按%1着色</translation>
    </message>
    <message>
        <source>Thumbnails</source>
        <translation>缩略图</translation>
    </message>
    <message>
        <source>Zoom in with the wheel to see more of them.</source>
        <translation>用滚轮放大可看到更多。</translation>
    </message>
    <message>
        <source>Measured when the run finishes.</source>
        <translation>运行完成后测量。</translation>
    </message>
    <message>
        <source>Projection</source>
        <translation>投影</translation>
    </message>
    <message>
        <source>Principal components</source>
        <translation>主成分</translation>
    </message>
    <message>
        <source>Best-separating plane</source>
        <translation>最佳分离平面</translation>
    </message>
    <message>
        <source>Two dimensions</source>
        <translation>两个维度</translation>
    </message>
    <message>
        <source>The dimension across</source>
        <translation>横轴的维度</translation>
    </message>
    <message>
        <source>The dimension up</source>
        <translation>纵轴的维度</translation>
    </message>
    <message>
        <source>Other rows</source>
        <translation>换几行</translation>
    </message>
    <message>
        <source>Take s from other held-out images.</source>
        <translation>从其他留出图像取 s。</translation>
    </message>
    <message>
        <source>when finished</source>
        <translation>完成后测量</translation>
    </message>
    <message>
        <source>no s</source>
        <translation>没有 s</translation>
    </message>
    <message>
        <source>no noise</source>
        <translation>无噪声</translation>
    </message>
    <message>
        <source>More settings…</source>
        <translation>更多设置…</translation>
    </message>
    <message>
        <source>Randomise</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>standard protocol</source>
        <translation>标准协议</translation>
    </message>
    <message>
        <source>authors&apos; protocol</source>
        <translation>作者协议</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save or copy this figure.</source>
        <translation>保存或复制此图。</translation>
    </message>
    <message>
        <source>Save as animated GIF…</source>
        <translation>另存为 GIF 动画…</translation>
    </message>
    <message>
        <source>Save as %1…</source>
        <translation>另存为 %1…</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>There is nothing to copy yet.</source>
        <translation>还没有可复制的内容。</translation>
    </message>
    <message>
        <source>Nothing was saved: the name of a %1 file must end in .%2.</source>
        <translation>未保存：%1 文件的名称必须以 .%2 结尾。</translation>
    </message>
    <message>
        <source>Saving &quot;%1&quot;…</source>
        <translation>正在保存“%1”…</translation>
    </message>
    <message>
        <source>Saved &quot;%1&quot;.</source>
        <translation>已保存“%1”。</translation>
    </message>
    <message>
        <source>Save as %1</source>
        <translation>另存为 %1</translation>
    </message>
    <message>
        <source>%1 files</source>
        <translation>%1 文件</translation>
    </message>
    <message>
        <source>There is nothing to save yet.</source>
        <translation>还没有可保存的内容。</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>导出(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Metrics as CSV…</source>
        <translation>指标（CSV）(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Latents as npz…</source>
        <translation>隐变量（npz）(&amp;L)…</translation>
    </message>
    <message>
        <source>Training &amp;Replay as GIF…</source>
        <translation>训练回放（GIF）(&amp;R)…</translation>
    </message>
    <message>
        <source>The swap grid at each moment of the timeline. A recorded run, a small copy or a baseline has none.</source>
        <translation>时间轴上每个时刻的交换网格。录制的运行、精简副本和基线没有。</translation>
    </message>
    <message>
        <source>Measure this afresh, on the open run or with its data and settings.</source>
        <translation>在当前运行上，或用它的数据和设置，重新测量。</translation>
    </message>
    <message>
        <source>✓ It holds. %1</source>
        <translation>✓ 成立。%1</translation>
    </message>
    <message>
        <source>≈ In part. %1</source>
        <translation>≈ 部分成立。%1</translation>
    </message>
    <message>
        <source>✗ Not here. %1</source>
        <translation>✗ 此处不成立。%1</translation>
    </message>
    <message>
        <source>%1: %2, %3</source>
        <translation>%1：%2，%3</translation>
    </message>
    <message>
        <source>step</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Without noise, nothing limits what t holds.</source>
        <translation>没有噪声，t 所含的信息就不受限制。</translation>
    </message>
    <message>
        <source>I(X;T) is %1 and I(T;Y) is %2, where H(Y) is %3.</source>
        <translation>I(X;T) 为 %1，I(T;Y) 为 %2，而 H(Y) 为 %3。</translation>
    </message>
    <message>
        <source>test accuracy, %</source>
        <translation>测试准确率，%</translation>
    </message>
    <message>
        <source>the run</source>
        <translation>该运行</translation>
    </message>
    <message>
        <source>The run: %1 in training, %2 in test.</source>
        <translation>该运行：训练 %1，测试 %2。</translation>
    </message>
    <message>
        <source>At ε = %1, FGSM leaves %2 right, but PGD only %3: that gap is gradient masking.</source>
        <translation>ε = %1 时，FGSM 后仍有 %2 正确，PGD 后只有 %3：这个差距是梯度掩蔽。</translation>
    </message>
    <message>
        <source>At ε = %1, FGSM leaves %2 right, and PGD %3.</source>
        <translation>ε = %1 时，FGSM 后仍有 %2 正确，PGD 后为 %3。</translation>
    </message>
    <message>
        <source>Own</source>
        <translation>自身图像</translation>
    </message>
    <message>
        <source>An own image outscores an outlier in %1 of the pairs.</source>
        <translation>在 %1 的配对中，自身图像的得分高于离群样本。</translation>
    </message>
    <message>
        <source>A verdict needs a baseline at two values of β.</source>
        <translation>要下结论，需要同一基线在两个 β 值下的运行。</translation>
    </message>
    <message>
        <source>From β = %1 to %2, I(X;T) falls by %3, and I(T;Y) by %4.</source>
        <translation>β 从 %1 到 %2，I(X;T) 下降 %3，I(T;Y) 下降 %4。</translation>
    </message>
    <message>
        <source>Recorded runs</source>
        <translation>已录制的运行</translation>
    </message>
    <message>
        <source>The compared runs</source>
        <translation>参与比较的运行</translation>
    </message>
    <message>
        <source>Your twins</source>
        <translation>你的孪生运行</translation>
    </message>
    <message>
        <source>yours</source>
        <translation>你写的</translation>
    </message>
    <message>
        <source>its copy</source>
        <translation>摹本</translation>
    </message>
    <message>
        <source>It reads %1</source>
        <translation>它读作 %1</translation>
    </message>
    <message>
        <source>Unsure: it has seen nothing like this. Its best guess is %1</source>
        <translation>没有把握：它没见过这样的东西。最可能是 %1</translation>
    </message>
    <message>
        <source>It reads %1, and at best guesses %2</source>
        <translation>它读作 %1，最可能是 %2</translation>
    </message>
    <message>
        <source>Your picture appears here.</source>
        <translation>你的图片会显示在这里。</translation>
    </message>
    <message>
        <source>A is the source, and B the other image of swaps and morphs.</source>
        <translation>A 是源图像，B 是交换和渐变中的另一张图像。</translation>
    </message>
    <message>
        <source>As a probe reads it</source>
        <translation>按探针的判断</translation>
    </message>
    <message>
        <source>Principal components show the most variance. The best-separating plane shows the classes as far apart as they get. It is fitted on half of the images, and shows the other half.</source>
        <translation>主成分显示最大的方差。最佳分离平面把各类别分得尽量开；它用一半图像拟合，显示另一半。</translation>
    </message>
    <message>
        <source>Class from %1: %2 (chance %3)</source>
        <translation>从 %1 判断类别：%2（瞎猜 %3）</translation>
    </message>
    <message>
        <source>nothing found</source>
        <translation>什么也没找到</translation>
    </message>
    <message>
        <source>means nothing here</source>
        <translation>此处没有意义</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>单步</translation>
    </message>
    <message>
        <source>Train on one batch. It needs a paused, unfinished run.</source>
        <translation>用一个批次训练。需要一次已暂停且未完成的运行。</translation>
    </message>
    <message>
        <source>Restart to apply…</source>
        <translation>重新开始后生效…</translation>
    </message>
    <message>
        <source>the probe&apos;s scores, principal axis %1</source>
        <translation>探针得分的主轴 %1</translation>
    </message>
    <message>
        <source>the probe&apos;s guess</source>
        <translation>探针的估计</translation>
    </message>
    <message>
        <source>principal axis %1</source>
        <translation>主轴 %1</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>分布图</translation>
    </message>
    <message>
        <source>%1, coloured by %2</source>
        <translation>%1，按 %2 着色</translation>
    </message>
    <message>
        <source>%1: %2 held-out rows.</source>
        <translation>%1：%2 个留出行。</translation>
    </message>
    <message>
        <source>%1: all %2 rows.</source>
        <translation>%1：全部 %2 行。</translation>
    </message>
    <message>
        <source>input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>s, noiseless</source>
        <translation>s（无噪声）</translation>
    </message>
    <message>
        <source>too few rows</source>
        <translation>行数太少</translation>
    </message>
    <message>
        <source>%1, chance %2</source>
        <translation>%1，瞎猜 %2</translation>
    </message>
    <message>
        <source>R² %1</source>
        <translation>R² %1</translation>
    </message>
    <message>
        <source>not found</source>
        <translation>未发现</translation>
    </message>
    <message>
        <source>What probes read, at least</source>
        <translation>探针至少能读出多少</translation>
    </message>
    <message>
        <source>Drop a file of vectors here, or audit the open run.</source>
        <translation>把向量文件拖到这里，或审计当前运行。</translation>
    </message>
    <message>
        <source>In %1, at least, with a 95% interval. Finding nothing proves nothing. Click a cell.</source>
        <translation>至少这么多，单位为%1，附 95% 区间。没有发现并不证明没有。点击一个单元格。</translation>
    </message>
    <message>
        <source>%1 holds at least %2 about %3 (%4).</source>
        <translation>%1 至少含有 %2 关于 %3 的信息（%4）。</translation>
    </message>
    <message>
        <source>In %1, no probe finds more about %3 than chance would explain (%2; %4).</source>
        <translation>在 %1 中，没有探针发现超出偶然水平的关于 %3 的信息（%2；%4）。</translation>
    </message>
    <message>
        <source>A linear probe reads %1.</source>
        <translation>线性探针读出 %1。</translation>
    </message>
    <message>
        <source>All there is to know is %1.</source>
        <translation>全部信息量是 %1。</translation>
    </message>
    <message>
        <source>Scored on %1 held-out rows.</source>
        <translation>在 %1 个留出行上评分。</translation>
    </message>
    <message>
        <source>Take this out</source>
        <translation>去除此列</translation>
    </message>
    <message>
        <source>Train DisenIB with this column as y, and add its s to the matrix. That becomes the open run.</source>
        <translation>以此列为 y 训练 DisenIB，并把它的 s 加入矩阵。它将成为当前运行。</translation>
    </message>
    <message>
        <source>It needs a finished audit.</source>
        <translation>需要先完成审计。</translation>
    </message>
    <message>
        <source>Open vectors…</source>
        <translation>打开向量…</translation>
    </message>
    <message>
        <source>Audit a file of vectors or a table.</source>
        <translation>审计向量文件或表格。</translation>
    </message>
    <message>
        <source>Audit the open run</source>
        <translation>审计当前运行</translation>
    </message>
    <message>
        <source>Audit the inputs and the codes of the run as it is now.</source>
        <translation>审计运行此刻的输入和编码。</translation>
    </message>
    <message>
        <source>Columns…</source>
        <translation>列…</translation>
    </message>
    <message>
        <source>Choose which columns are the vector, and which are looked for.</source>
        <translation>选择哪些列构成向量，哪些列是要寻找的。</translation>
    </message>
    <message>
        <source>Open vectors</source>
        <translation>打开向量</translation>
    </message>
    <message>
        <source>Training, to take %1 out of %2…</source>
        <translation>正在训练，以从 %2 中去除 %1…</translation>
    </message>
    <message>
        <source>A run on %1</source>
        <translation>在 %1 上的运行</translation>
    </message>
    <message>
        <source>A quick probe&apos;s R² or accuracy. s should keep them.</source>
        <translation>快速探针的 R² 或准确率。s 应当保留它们。</translation>
    </message>
    <message>
        <source>R² from %1: %2</source>
        <translation>%1 的 R²：%2</translation>
    </message>
    <message>
        <source>From all of the code&apos;s dimensions, on %1 held-out samples.</source>
        <translation>使用编码的所有维度，在 %1 个留出样本上测得。</translation>
    </message>
    <message>
        <source>Held-out samples, by class and by reading</source>
        <translation>留出样本，按类别和识别结果排列</translation>
    </message>
    <message>
        <source>All mistakes: %1 of %2</source>
        <translation>全部错误：%2 个中的 %1 个</translation>
    </message>
    <message>
        <source>Quick estimate, %1 held-out samples.</source>
        <translation>快速估计，%1 个留出样本。</translation>
    </message>
    <message>
        <source>Refining the audit, %1 held-out samples.</source>
        <translation>正在细化审计，%1 个留出样本。</translation>
    </message>
    <message>
        <source>Full figures, %1 held-out samples.</source>
        <translation>完整指标，%1 个留出样本。</translation>
    </message>
    <message>
        <source>This method, or this kind of data, does not use it.</source>
        <translation>此方法或此类数据不使用它。</translation>
    </message>
    <message>
        <source>Take t from one random sample and s from another.</source>
        <translation>从一个随机样本取 t，从另一个取 s。</translation>
    </message>
    <message>
        <source>Go back to the source&apos;s own codes.</source>
        <translation>回到来源自己的编码。</translation>
    </message>
    <message>
        <source>≥ %1</source>
        <translation>≥ %1</translation>
    </message>
    <message>
        <source>%1 &lt; %2</source>
        <translation>%1 &lt; %2</translation>
    </message>
    <message>
        <source>%1% change</source>
        <translation>%1% 改变</translation>
    </message>
    <message>
        <source>redrawn</source>
        <translation>重建</translation>
    </message>
    <message>
        <source>all rows</source>
        <translation>所有行</translation>
    </message>
    <message>
        <source>&amp;Codes of New Data</source>
        <translation>新数据的编码(&amp;C)</translation>
    </message>
    <message>
        <source>From a Folder, as %1…</source>
        <translation>来自文件夹，存为 %1…</translation>
    </message>
    <message>
        <source>From a File, as %1…</source>
        <translation>来自文件，存为 %1…</translation>
    </message>
    <message>
        <source>The data to encode</source>
        <translation>要编码的数据</translation>
    </message>
    <message>
        <source>Share as a web page</source>
        <translation>分享为网页</translation>
    </message>
    <message>
        <source>Share as a &amp;Web Page…</source>
        <translation>分享为网页(&amp;W)…</translation>
    </message>
    <message>
        <source>The Model as &amp;ONNX…</source>
        <translation>ONNX 模型(&amp;O)…</translation>
    </message>
    <message>
        <source>The folder for the ONNX files</source>
        <translation>存放 ONNX 文件的文件夹</translation>
    </message>
    <message>
        <source>The open run is the one that took a column out. Only its row, the last, is of that run.</source>
        <translation>当前运行是去除某一列的那次运行。只有最后一行属于该运行。</translation>
    </message>
    <message>
        <source>These figures are of an earlier model, not of the open run as it is now.</source>
        <translation>这些数值来自较早的模型，而不是当前运行现在的状态。</translation>
    </message>
    <message>
        <source>These figures are of a file, not of the open run.</source>
        <translation>这些数值来自一个文件，而不是当前运行。</translation>
    </message>
    <message>
        <source>The balanced accuracy is %1.</source>
        <translation>平衡准确率为 %1。</translation>
    </message>
    <message>
        <source>The AUC is %1.</source>
        <translation>AUC 为 %1。</translation>
    </message>
    <message>
        <source>Add &amp;t and the Prediction, Which Tell the Target</source>
        <translation>加上会透露目标的 t 和预测(&amp;T)</translation>
    </message>
    <message>
        <source>Leave Off the &amp;Noise That Was Audited</source>
        <translation>不加审计时所用的噪声(&amp;N)</translation>
    </message>
    <message>
        <source>One file that runs this model in a browser, offline. It holds the trained weights, and the names and ranges of the classes and columns.</source>
        <translation>一个可在浏览器中离线运行此模型的文件。它包含训练好的权重，以及各类别和各列的名称与范围。</translation>
    </message>
    <message>
        <source>Standard protocol. ⤢ shows all columns.</source>
        <translation>标准协议。⤢ 显示所有列。</translation>
    </message>
    <message>
        <source>%1 work</source>
        <translation>%1 成功</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>The page on phones</source>
        <translation>手机上的网页</translation>
    </message>
    <message>
        <source>This computer&apos;s address</source>
        <translation>本机地址</translation>
    </message>
    <message>
        <source>Anyone who has this address and can reach this computer&apos;s network can open the page, until you stop it. Nothing else is served.</source>
        <translation>在你停止之前，知道此地址且能访问本机所在网络的人都能打开这个网页。不提供其他任何内容。</translation>
    </message>
    <message>
        <source>Phones cannot reach WSL&apos;s default network.</source>
        <translation>手机无法访问 WSL 的默认网络。</translation>
    </message>
    <message>
        <source>Hide the code</source>
        <translation>隐藏二维码</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>There is no network to serve on. Connect this computer to the one that the phones use.</source>
        <translation>没有可用的网络。请把本机连接到手机所用的网络。</translation>
    </message>
    <message>
        <source>Show the Page on &amp;Phones…</source>
        <translation>在手机上显示网页(&amp;P)…</translation>
    </message>
    <message>
        <source>● On phones</source>
        <translation>● 手机可访问</translation>
    </message>
    <message>
        <source>The page is being served. Show its QR code.</source>
        <translation>网页正在提供。显示它的二维码。</translation>
    </message>
    <message>
        <source>Stop serving the page.</source>
        <translation>停止提供网页。</translation>
    </message>
    <message>
        <source>Each card names whose method it measures. The switch above chooses the paper&apos;s or ours.</source>
        <translation>每张卡片都注明它测量的是谁的方法。用上方的开关选择论文的方法或我们的方法。</translation>
    </message>
    <message>
        <source>Recorded run: %1</source>
        <translation>录制的运行：%1</translation>
    </message>
    <message>
        <source>The open run at step %1: %2</source>
        <translation>当前运行，第 %1 步：%2</translation>
    </message>
    <message>
        <source>On few images, the mean is %2 for %1, and %4 for %3. %5</source>
        <translation>图像很少时，%1 的平均值是 %2，%3 的是 %4。%5</translation>
    </message>
    <message>
        <source>PGD, many steps</source>
        <translation>PGD，多步</translation>
    </message>
    <message>
        <source>Training %1: step %2 of %3.</source>
        <translation>正在训练%1：第 %2 步，共 %3 步。</translation>
    </message>
    <message>
        <source>With %1: %2</source>
        <translation>用%1：%2</translation>
    </message>
    <message>
        <source>With %1, s leaks %2.</source>
        <translation>用%1时，s 泄漏 %2。</translation>
    </message>
    <message>
        <source>Train DisenIB from one seed, once in each way.</source>
        <translation>用同一个随机种子，按每种方式各训练一次 DisenIB。</translation>
    </message>
    <message>
        <source>Leave the I(S;T) term out. s then keeps the class, and t keeps the style.</source>
        <translation>去掉 I(S;T) 项。这样 s 会保留类别，t 会保留风格。</translation>
    </message>
    <message>
        <source>The paper&apos;s way. A network tries to tell whether an s and a t belong together, and the encoders try to stop it.</source>
        <translation>论文的方式。一个网络试着判断某个 s 和某个 t 是否来自同一张图，编码器则设法让它判断不出。</translation>
    </message>
    <message>
        <source>Keep t and s apart:</source>
        <translation>分开 t 和 s：</translation>
    </message>
    <message>
        <source>With your correction, it reads %1</source>
        <translation>经你更正，它读作 %1</translation>
    </message>
    <message>
        <source>It really is:</source>
        <translation>它其实是：</translation>
    </message>
    <message>
        <source>draw it again</source>
        <translation>重绘</translation>
    </message>
    <message>
        <source>share nothing</source>
        <translation>互不共享</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>略去</translation>
    </message>
    <message>
        <source>keep little</source>
        <translation>少保留</translation>
    </message>
    <message>
        <source>minimise</source>
        <translation>最小化</translation>
    </message>
    <message>
        <source>Choose another held-out sample as the source.</source>
        <translation>另选一个留出样本作为来源。</translation>
    </message>
    <message>
        <source>drawn again from t and s</source>
        <translation>由 t 和 s 重绘</translation>
    </message>
    <message>
        <source>A baseline has no s to draw from.</source>
        <translation>基线没有可供绘制的 s。</translation>
    </message>
    <message>
        <source>Choose in a grid</source>
        <translation>在网格中选择</translation>
    </message>
    <message>
        <source>&amp;Glossary</source>
        <translation>术语表(&amp;G)</translation>
    </message>
    <message>
        <source>not measured</source>
        <translation>未测量</translation>
    </message>
    <message>
        <source>Turn the picture upright. As it lies, the best guess is %1</source>
        <translation>请把图片摆正。按现在的方向，最可能是 %1</translation>
    </message>
    <message>
        <source>%1 right pose</source>
        <translation>姿势正确 %1</translation>
    </message>
    <message>
        <source>swap error %1</source>
        <translation>交换误差 %1</translation>
    </message>
    <message>
        <source>Real writers</source>
        <translation>真实书写者</translation>
    </message>
    <message>
        <source>True pictures</source>
        <translation>真实图片</translation>
    </message>
    <message>
        <source>Show under each swap the picture that it should be.</source>
        <translation>在每个交换结果下面显示它应有的图片。</translation>
    </message>
    <message>
        <source>Show under each row how that person really wrote the digits. A gap is a digit that the test images lack.</source>
        <translation>在每行下面显示那个人真正写的数字。空位表示测试图片中没有这个数字。</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>&lt;h3&gt;DisenIB Explorer %1&lt;/h3&gt;&lt;p&gt;The method: Z. Pan, L. Niu, J. Zhang and L. Zhang, “Disentangled Information Bottleneck”, AAAI 2021.&lt;/p&gt;&lt;p&gt;The digits: MNIST, by Y. LeCun, C. Cortes and C. Burges, CC BY-SA 3.0. Fashion-MNIST is by Zalando Research, under the MIT licence. Adult is by B. Becker and R. Kohavi, from the UCI Machine Learning Repository, CC BY 4.0. The writers of the digits are from QMNIST, by C. Yadav and L. Bottou, under the BSD licence. The game characters are by the artists of the Liberated Pixel Cup, CC BY-SA 3.0 or GPL 3.&lt;/p&gt;&lt;p&gt;Built with Qt, LibTorch, QCustomPlot, OpenCV, ONNX, yaml-cpp, libzip, libcsv, giflib and zlib. The Chinese translation was made by a language model.&lt;/p&gt;&lt;p&gt;Free software under the GNU GPL, version 3 or later.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;DisenIB Explorer %1&lt;/h3&gt;&lt;p&gt;方法：Z. Pan、L. Niu、J. Zhang、L. Zhang，“Disentangled Information Bottleneck”，AAAI 2021。&lt;/p&gt;&lt;p&gt;数字：MNIST，作者 Y. LeCun、C. Cortes、C. Burges，CC BY-SA 3.0。Fashion-MNIST 来自 Zalando Research，MIT 许可。Adult 的作者是 B. Becker 和 R. Kohavi，来自 UCI 机器学习资料库，CC BY 4.0。数字的书写者信息来自 QMNIST，作者 C. Yadav 和 L. Bottou，BSD 许可。游戏角色出自 Liberated Pixel Cup 的画师，CC BY-SA 3.0 或 GPL 3。&lt;/p&gt;&lt;p&gt;使用 Qt、LibTorch、QCustomPlot、OpenCV、ONNX、yaml-cpp、libzip、libcsv、giflib 和 zlib 构建。中文翻译由语言模型完成。&lt;/p&gt;&lt;p&gt;本程序是自由软件，依 GNU GPL 第 3 版或更高版本发布。&lt;/p&gt;</translation>
    </message>
    <message>
        <source>Placing the rows…</source>
        <translation>正在排布各行…</translation>
    </message>
    <message>
        <source>probes are learning…</source>
        <translation>探针正在学习…</translation>
    </message>
    <message>
        <source>Reading the rows…</source>
        <translation>正在读取各行…</translation>
    </message>
    <message>
        <source>Recorded results of a run on %1</source>
        <translation>%1 上一次运行的录制结果</translation>
    </message>
    <message>
        <source>Press Measure to see this.</source>
        <translation>按“测量”即可看到。</translation>
    </message>
    <message>
        <source>Scoring the images and the outliers…</source>
        <translation>正在为图片和离群样本打分…</translation>
    </message>
    <message>
        <source>Drawing the swaps…</source>
        <translation>正在绘制交换结果…</translation>
    </message>
    <message>
        <source>Our way, which needs no adversary. It bounds what t holds beyond the class that it reads, and what s tells of that class.</source>
        <translation>我们的方式，不需要对抗。它限制 t 在所读类别之外保存的信息，以及 s 关于该类别的信息。</translation>
    </message>
    <message>
        <source>No verdict. %1</source>
        <translation>无法判定。%1</translation>
    </message>
    <message>
        <source>The samples of this copy are made up.</source>
        <translation>此副本的样本是虚构的。</translation>
    </message>
    <message>
        <source>From β = %1 to %2, the recorded I(X;T) falls by %3, and I(T;Y) by %4.</source>
        <translation>β 从 %1 到 %2，录制的 I(X;T) 下降 %3，I(T;Y) 下降 %4。</translation>
    </message>
    <message>
        <source>Recorded and compared runs</source>
        <translation>录制的运行与参与比较的运行</translation>
    </message>
    <message>
        <source>With %1, s holds no style.</source>
        <translation>用%1时，s 不含任何风格。</translation>
    </message>
    <message>
        <source>With %1, s leaks at least %2: so few samples hide the rest.</source>
        <translation>用%1时，s 至少泄漏 %2：样本太少，其余的测不出来。</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>至少 %1</translation>
    </message>
    <message>
        <source>the truth</source>
        <translation>真值</translation>
    </message>
    <message>
        <source>estimate</source>
        <translation>估计值</translation>
    </message>
    <message>
        <source>upper bound</source>
        <translation>上界</translation>
    </message>
    <message>
        <source>lower bound</source>
        <translation>下界</translation>
    </message>
    <message>
        <source>critic</source>
        <translation>判别器</translation>
    </message>
    <message>
        <source>A digit&apos;s %1 reads as %2 to %3.</source>
        <translation>一个数字的 %1 被估计为 %2 到 %3。</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>正在测量…</translation>
    </message>
    <message>
        <source>Samples, N</source>
        <translation>样本数 N</translation>
    </message>
    <message>
        <source>Estimates of a Gaussian channel&apos;s information</source>
        <translation>对高斯信道信息量的估计</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>DisenIB</source>
        <translation>DisenIB</translation>
    </message>
    <message>
        <source>The paper&apos;s objective, with two codes.</source>
        <translation>论文的目标函数，有两个编码。</translation>
    </message>
    <message>
        <source>bottleneck with β</source>
        <translation>带 β 的信息瓶颈</translation>
    </message>
    <message>
        <source>The ordinary bottleneck, with one code.</source>
        <translation>普通的信息瓶颈，只有一个编码。</translation>
    </message>
    <message>
        <source>Random labels</source>
        <translation>随机标签</translation>
    </message>
    <message>
        <source>That share of the labels is drawn again, from all of them.</source>
        <translation>把这一比例的标签从所有标签里重新抽取。</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>重叠</translation>
    </message>
    <message>
        <source>The larger a picture is, the more often it has the next kind&apos;s label.</source>
        <translation>图片越大，越常带有下一种形状的标签。</translation>
    </message>
    <message>
        <source>Your table…</source>
        <translation>你的表…</translation>
    </message>
    <message>
        <source>Open a table with a row for each x and a column for each label, or drop one on this page.</source>
        <translation>打开一张每个 x 一行、每个标签一列的表，或把它拖到本页上。</translation>
    </message>
    <message>
        <source>Go back to the 24 pictures with clean labels.</source>
        <translation>回到标签干净的 24 张图片。</translation>
    </message>
    <message>
        <source>Open a joint table</source>
        <translation>打开联合分布表</translation>
    </message>
    <message>
        <source>impossible</source>
        <translation>不可能</translation>
    </message>
    <message>
        <source>The information plane of a small world</source>
        <translation>小世界的信息平面</translation>
    </message>
    <message>
        <source>t keeps all that x tells of the label.</source>
        <translation>t 保留了 x 关于标签的全部信息。</translation>
    </message>
    <message>
        <source>t gives up %1 of the label.</source>
        <translation>t 放弃了标签的 %1。</translation>
    </message>
    <message>
        <source>This is the best of %1 starts, and no other did as well.</source>
        <translation>这是 %1 个起点中最好的结果，其他起点都不如它。</translation>
    </message>
    <message>
        <source>The best %1 of %2 starts tie, with I(X;T) from %3 to %4.</source>
        <translation>%2 个起点中有 %1 个并列最好，其 I(X;T) 从 %3 到 %4。</translation>
    </message>
    <message>
        <source>This is the best of %1 starts, and %2 reached it.</source>
        <translation>这是 %1 个起点中最好的结果，有 %2 个达到了它。</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>triangle</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>square</source>
        <translation>正方形</translation>
    </message>
    <message>
        <source>pentagon</source>
        <translation>五边形</translation>
    </message>
    <message>
        <source>circle</source>
        <translation>圆形</translation>
    </message>
    <message>
        <source>Always %1</source>
        <translation>总是%1</translation>
    </message>
    <message>
        <source>Half %1, half %2</source>
        <translation>一半%1，一半%2</translation>
    </message>
    <message>
        <source>Any of the four</source>
        <translation>四种都有可能</translation>
    </message>
    <message>
        <source>As the sliders say</source>
        <translation>按滑块的设定</translation>
    </message>
    <message>
        <source>Click one to relabel it.</source>
        <translation>点击图片可修改它的标签。</translation>
    </message>
    <message>
        <source>%1 rows, %2 labels</source>
        <translation>你的表有 %1 行、%2 个标签。</translation>
    </message>
    <message>
        <source>x, and its labels</source>
        <translation>x：图片及其标签</translation>
    </message>
    <message>
        <source>t is empty: one state.</source>
        <translation>t 是空的：所有图片共用一个状态。</translation>
    </message>
    <message>
        <source>t uses %1 states.</source>
        <translation>t 用到 %1 个状态。</translation>
    </message>
    <message>
        <source>t: a state for each</source>
        <translation>t：每张图片得到的状态</translation>
    </message>
    <message>
        <source>States</source>
        <translation>状态数</translation>
    </message>
    <message>
        <source>How many values s can take. Six are enough for the six sizes.</source>
        <translation>s 能取多少个值。六个就够表示六种大小。</translation>
    </message>
    <message>
        <source>s: a state for each</source>
        <translation>s：每张图片得到的状态</translation>
    </message>
    <message>
        <source>The price of each nat that t keeps of the picture.</source>
        <translation>t 每保留图片的一奈特要付的价格。</translation>
    </message>
    <message>
        <source>The ordinary bottleneck has no s. It charges t for all that it keeps, and someone has to choose the price.</source>
        <translation>普通的信息瓶颈没有 s。t 保留的一切都要付费，而价格得有人来定。</translation>
    </message>
    <message>
        <source>β: the price of I(X;T)</source>
        <translation>β：I(X;T) 的价格</translation>
    </message>
    <message>
        <source>t should name the label.</source>
        <translation>t 应当说出标签。</translation>
    </message>
    <message>
        <source>s and the label together should name the picture.</source>
        <translation>s 和标签合起来应当确定图片。</translation>
    </message>
    <message>
        <source>The two codes should share nothing.</source>
        <translation>两个编码应当互不共享。</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Search again, from other random codes.</source>
        <translation>从另一组随机编码重新搜索。</translation>
    </message>
    <message>
        <source>this run</source>
        <translation>本次运行</translation>
    </message>
    <message>
        <source>all</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Width of s</source>
        <translation>s 的宽度</translation>
    </message>
    <message>
        <source>How many numbers s has.</source>
        <translation>s 由多少个数组成。</translation>
    </message>
    <message>
        <source>Noise on t</source>
        <translation>t 的噪声</translation>
    </message>
    <message>
        <source>Train on</source>
        <translation>训练样本</translation>
    </message>
    <message>
        <source>Choosing a value trains a fresh run.</source>
        <translation>选择一个值会训练一次新的运行。</translation>
    </message>
    <message>
        <source>Keep this run, and show it beside the next ones.</source>
        <translation>保留这次运行，并把它显示在之后的运行旁边。</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>取消固定</translation>
    </message>
    <message>
        <source>Pin this run</source>
        <translation>固定此运行</translation>
    </message>
    <message>
        <source>No run is pinned.</source>
        <translation>没有固定的运行。</translation>
    </message>
    <message>
        <source>No setting differs. Turn a knob, or switch a term off.</source>
        <translation>设置完全相同。请调一个旋钮，或关掉一项。</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>已固定</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>%1 match; pose alone %2</source>
        <translation>匹配 %1；仅姿态 %2</translation>
    </message>
    <message>
        <source>Term %1 of the objective</source>
        <translation>目标函数的第 %1 项</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>回答</translation>
    </message>
    <message>
        <source>What was changed</source>
        <translation>改动了什么</translation>
    </message>
    <message>
        <source>No setting differs.</source>
        <translation>设置完全相同。</translation>
    </message>
    <message>
        <source>The commands that repeat it</source>
        <translation>用于重现的命令</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>你的姓名</translation>
    </message>
    <message>
        <source>The answer may have %1 characters.</source>
        <translation>回答最多 %1 个字符。</translation>
    </message>
    <message>
        <source>The page shows the pinned run beside the open one.</source>
        <translation>页面将并排显示固定的运行和当前的运行。</translation>
    </message>
    <message>
        <source>The page shows the open run. Pin another first, to show both.</source>
        <translation>页面将显示当前的运行。先固定另一次运行，即可同时显示两者。</translation>
    </message>
    <message>
        <source>Repor&amp;t…</source>
        <translation>报告(&amp;T)…</translation>
    </message>
    <message>
        <source>Walk one class through its pictures, while the others copy it from its s alone. Most of those pictures were trained on.</source>
        <translation>让一个类别依次展示它的图片，其他类别只凭它的 s 来模仿。这些图片大多参与过训练。</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>The answer has too many lines for one page. Shorten it.</source>
        <translation>回答的行数太多，一页放不下。请缩短。</translation>
    </message>
</context>
<context>
    <name>Run</name>
    <message>
        <source>&quot;%1&quot; does not fit this run: it has %2 values a sample and %3 for the target, and the run has %4 and %5.</source>
        <translation>“%1”与此运行不符：它每个样本有 %2 个值、目标有 %3 个，而运行分别是 %4 和 %5。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not hold the samples that this run was trained on: the fingerprints differ. Its %2 training and %3 test samples came from &quot;%4&quot;.</source>
        <translation>“%1”不含此运行训练所用的样本：指纹不同。它的 %2 个训练样本和 %3 个测试样本来自“%4”。</translation>
    </message>
    <message>
        <source>The prediction weight cannot act now, because t has finished learning.</source>
        <translation>预测权重现在不起作用，因为 t 已经学完。</translation>
    </message>
    <message>
        <source>The Independence weight cannot act now, because the codes have finished learning.</source>
        <translation>独立性权重现在不起作用，因为两个编码都已学完。</translation>
    </message>
</context>
<context>
    <name>RunFile</name>
    <message>
        <source>&quot;%1&quot; holds values that are out of range.</source>
        <translation>“%1”含有超出范围的值。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing.</source>
        <translation>缺少“%1”。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has the wrong shape or type for this run&apos;s settings.</source>
        <translation>“%1”的形状或类型与此运行的设置不符。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no part of a run.</source>
        <translation>“%1”不属于运行文件。</translation>
    </message>
    <message>
        <source>its entry &quot;%1&quot; is missing or out of range.</source>
        <translation>其条目“%1”缺失或超出范围。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a DisenIB run: it is another program&apos;s safetensors file.</source>
        <translation>“%1”不是 DisenIB 运行文件，而是其他程序的 safetensors 文件。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has the newer format version %2, and this program reads up to version %3. Update DisenIB Explorer.</source>
        <translation>“%1”的格式版本 %2 较新，本程序最高支持版本 %3。请更新 DisenIB Explorer。</translation>
    </message>
    <message>
        <source>its checksum does not match its content.</source>
        <translation>其校验和与内容不符。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is damaged: %2</source>
        <translation>“%1”已损坏：%2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is damaged: the type, shape and offsets of &quot;%2&quot; do not agree.</source>
        <translation>“%1”已损坏：“%2”的类型、形状与偏移量不一致。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a folder or a device, not a run file.</source>
        <translation>“%1”是文件夹或设备，不是运行文件。</translation>
    </message>
    <message>
        <source>Cannot open &quot;%1&quot;: %2.</source>
        <translation>无法打开“%1”：%2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a DisenIB run: it is empty, cut short or another kind of file.</source>
        <translation>“%1”不是 DisenIB 运行文件：它为空、不完整或是其他类型的文件。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is damaged or too large: the limits are %2 bytes for the header and %3 for the file.</source>
        <translation>“%1”已损坏或太大：文件头上限为 %2 字节，文件上限为 %3 字节。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is cut short or damaged: its header cannot be read.</source>
        <translation>“%1”不完整或已损坏：无法读取文件头。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is damaged: the offsets of &quot;%2&quot; overlap another array&apos;s or leave a gap.</source>
        <translation>“%1”已损坏：“%2”的偏移量与其他数组重叠或留有空隙。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is cut short or damaged: its header promises %2 bytes of numbers, and it holds %3.</source>
        <translation>“%1”不完整或已损坏：文件头声明有 %2 字节的数值，实际有 %3 字节。</translation>
    </message>
    <message>
        <source>Cannot read &quot;%1&quot;: %2.</source>
        <translation>无法读取“%1”：%2。</translation>
    </message>
    <message>
        <source>the layers of its networks do not fit together.</source>
        <translation>其网络的各层互不匹配。</translation>
    </message>
    <message>
        <source>its networks have more than %1 nodes.</source>
        <translation>它的网络超过 %1 个节点。</translation>
    </message>
    <message>
        <source>its network &quot;%1&quot; computes more than %2 values for one sample.</source>
        <translation>它的网络“%1”为一个样本计算的值超过 %2 个。</translation>
    </message>
    <message>
        <source>its network &quot;%1&quot; has a constant beyond %2.</source>
        <translation>它的网络“%1”有一个超出 %2 的常数。</translation>
    </message>
    <message>
        <source>its network &quot;%1&quot; does not fit its settings and data.</source>
        <translation>它的网络“%1”与其设置和数据不符。</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Independence weight</source>
        <translation>独立性权重</translation>
    </message>
    <message>
        <source>Multiplier β</source>
        <translation>乘子 β</translation>
    </message>
    <message>
        <source>A baseline&apos;s weight on its bound of I(X;T). Larger ones compress more, and predict worse.</source>
        <translation>基线对其 I(X;T) 上界的权重。越大压缩越多，预测越差。</translation>
    </message>
    <message>
        <source>Prediction weight</source>
        <translation>预测权重</translation>
    </message>
    <message>
        <source>Reconstruction weight</source>
        <translation>重建权重</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>学习率</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>线程数</translation>
    </message>
    <message>
        <source>Threads that train. 0 picks a number that suits the machine.</source>
        <translation>用于训练的线程数。0 表示按本机情况自动选择。</translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation>批大小</translation>
    </message>
    <message>
        <source>Dimensions of t</source>
        <translation>t 的维数</translation>
    </message>
    <message>
        <source>Noise on t</source>
        <translation>t 的噪声</translation>
    </message>
    <message>
        <source>t on a simplex</source>
        <translation>t 位于单纯形上</translation>
    </message>
    <message>
        <source>Dimensions of s</source>
        <translation>s 的维数</translation>
    </message>
    <message>
        <source>Noise on s</source>
        <translation>s 的噪声</translation>
    </message>
    <message>
        <source>Channels for t</source>
        <translation>t 的通道数</translation>
    </message>
    <message>
        <source>Channels for s</source>
        <translation>s 的通道数</translation>
    </message>
    <message>
        <source>Outer layer width</source>
        <translation>外层宽度</translation>
    </message>
    <message>
        <source>Inner layer width</source>
        <translation>内层宽度</translation>
    </message>
    <message>
        <source>Layer width for s</source>
        <translation>s 的层宽</translation>
    </message>
    <message>
        <source>Critic width</source>
        <translation>判别器宽度</translation>
    </message>
    <message>
        <source>Critic&apos;s learning rate</source>
        <translation>判别器学习率</translation>
    </message>
    <message>
        <source>Adversarial training</source>
        <translation>对抗训练</translation>
    </message>
    <message>
        <source>Outlier weight</source>
        <translation>离群项权重</translation>
    </message>
    <message>
        <source>Training images</source>
        <translation>训练图像数</translation>
    </message>
    <message>
        <source>Train on only about this many of the training images. 0 uses all.</source>
        <translation>只用大约这么多张训练图像。0 表示全部使用。</translation>
    </message>
    <message>
        <source>%1 must be between %2 and %3, not %4.</source>
        <translation>%1 必须在 %2 到 %3 之间，而不是 %4。</translation>
    </message>
    <message>
        <source>%1 must be a whole number, not %2.</source>
        <translation>%1 必须是整数，而不是 %2。</translation>
    </message>
    <message>
        <source>There is no setting &quot;%1&quot;. &quot;disenib train --help&quot; lists them.</source>
        <translation>没有名为“%1”的设置。“disenib train --help”可列出全部。</translation>
    </message>
    <message>
        <source>%1 takes one of %2, not &quot;%3&quot;.</source>
        <translation>%1 只能取 %2 之一，而不是“%3”。</translation>
    </message>
    <message>
        <source>%1 needs a number such as 2 or 0.5, not &quot;%2&quot;.</source>
        <translation>%1 需要 2 或 0.5 这样的数，而不是“%2”。</translation>
    </message>
    <message>
        <source>%1 On the command line it is %2, from %3 to %4.</source>
        <translation>%1 在命令行中它叫 %2，取值从 %3 到 %4。</translation>
    </message>
    <message>
        <source>Pose</source>
        <translation>姿势</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>strokes</source>
        <translation>笔画</translation>
    </message>
    <message>
        <source>objects</source>
        <translation>物体</translation>
    </message>
    <message>
        <source>Critic memory</source>
        <translation>判别器记忆</translation>
    </message>
    <message>
        <source>Digit variants</source>
        <translation>数字变体</translation>
    </message>
    <message>
        <source>Weight of the prediction loss, which puts the target into t.</source>
        <translation>预测损失的权重，它把目标放入 t。</translation>
    </message>
    <message>
        <source>Weight of the error summed over pixels or columns, which puts the rest into s.</source>
        <translation>按像素或列求和的误差的权重，它把其余信息放入 s。</translation>
    </message>
    <message>
        <source>Prediction loss</source>
        <translation>预测损失</translation>
    </message>
    <message>
        <source>For a number: the squared error, whose best guess is the mean, or the absolute error, whose best guess is the median.</source>
        <translation>用于数值：平方误差的最佳估计是均值，绝对误差的最佳估计是中位数。</translation>
    </message>
    <message>
        <source>cross-entropy</source>
        <translation>交叉熵</translation>
    </message>
    <message>
        <source>squared</source>
        <translation>平方</translation>
    </message>
    <message>
        <source>absolute</source>
        <translation>绝对值</translation>
    </message>
    <message>
        <source>Weight penalty</source>
        <translation>权重惩罚</translation>
    </message>
    <message>
        <source>Train as published</source>
        <translation>按论文训练</translation>
    </message>
    <message>
        <source>NIB&apos;s penalty</source>
        <translation>NIB 的惩罚项</translation>
    </message>
    <message>
        <source>Kolchinsky&apos;s bound on I(X;T), or the mean of the pairwise divergences, for which the default β was published.</source>
        <translation>Kolchinsky 对 I(X;T) 的上界，或两两散度的均值；默认的 β 是针对后者发表的。</translation>
    </message>
    <message>
        <source>bound</source>
        <translation>上界</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>Adam&apos;s rate, which falls to 0 late in the run. Lower it if the curves jump about.</source>
        <translation>Adam 的学习率，在运行后期降到 0。曲线跳动时请调低。</translation>
    </message>
    <message>
        <source>Length of the schedule, in batches. Raise it for better figures.</source>
        <translation>训练计划的长度，以批计。调高可得到更好的结果。</translation>
    </message>
    <message>
        <source>Samples in one step. Lower it if memory runs out.</source>
        <translation>每一步的样本数。内存不足时请调低。</translation>
    </message>
    <message>
        <source>Decides all that is random. Change it to see how much of a result is luck.</source>
        <translation>决定所有随机因素。改变它可以看出结果有多少是运气。</translation>
    </message>
    <message>
        <source>Width of the code that predicts the class. Raise it if two classes share a place.</source>
        <translation>用于预测类别的编码的宽度。两个类别挤在一处时请调高。</translation>
    </message>
    <message>
        <source>Width of the first of two convolutions in the encoder of t. Raise it for hard images. 0 leaves them out.</source>
        <translation>t 的编码器中两层卷积里第一层的宽度。图像较难时请调高。0 表示不用卷积。</translation>
    </message>
    <message>
        <source>The hidden layer next to the input. Raise it if even the training samples are often misread.</source>
        <translation>紧邻输入的隐藏层。连训练样本也常被读错时请调高。</translation>
    </message>
    <message>
        <source>The hidden layer next to the code. Raise it together with the outer one.</source>
        <translation>紧邻编码的隐藏层。请与外层一起调高。</translation>
    </message>
    <message>
        <source>Width of the code that holds everything but the class. A wider one draws better, and is harder to clean.</source>
        <translation>含有类别以外一切的编码的宽度。越宽画得越好，也越难清理。</translation>
    </message>
    <message>
        <source>The noise that s gets in audits and exports. Raise it if s leaks too much. With the class map, s needs none.</source>
        <translation>审计和导出时加在 s 上的噪声。s 泄漏太多时请调高。有类别映射时，s 不需要噪声。</translation>
    </message>
    <message>
        <source>Above 0, the encoder of s and the reconstructor get convolutions, which suit large images.</source>
        <translation>大于 0 时，s 的编码器和重建器会使用卷积，适合大图像。</translation>
    </message>
    <message>
        <source>The hidden layers of the encoder of s and the reconstructor. Raise it for finer pictures. 0 takes those of t.</source>
        <translation>s 的编码器和重建器的隐藏层。调高可得到更精细的图片。0 表示与 t 的相同。</translation>
    </message>
    <message>
        <source>The first dimensions of s move what R paints: the slant, thickness and width of strokes, with their colour if they are tinted, or the place, size and rotation of objects.</source>
        <translation>s 的前几个维度移动 R 所画的内容：笔画的倾斜、粗细和宽度（染色时还有颜色），或物体的位置、大小和旋转。</translation>
    </message>
    <message>
        <source>tinted strokes</source>
        <translation>染色笔画</translation>
    </message>
    <message>
        <source>Sharpness</source>
        <translation>锐度</translation>
    </message>
    <message>
        <source>So much of the error is absolute, and grey pixels cost a little. Raise it for ink on a plain ground.</source>
        <translation>误差中有这么大比例按绝对值计，灰色像素也略受惩罚。纯色背景上的墨迹请调高。</translation>
    </message>
    <message>
        <source>Each of the critic&apos;s two hidden layers. Raise it if the critic misses much of the leak.</source>
        <translation>判别器两个隐藏层各自的宽度。判别器漏掉很多泄漏时请调高。</translation>
    </message>
    <message>
        <source>The critic learns twice a step from so many recent batches. Raise it where no class map cleans s.</source>
        <translation>判别器每步从最近这么多批中学习两次。没有类别映射清理 s 时请调高。</translation>
    </message>
    <message>
        <source>Random moves</source>
        <translation>随机移动</translation>
    </message>
    <message>
        <source>t trains on images that are shifted by up to so many pixels, and turned and stretched in proportion. Use 0 if that changes their class.</source>
        <translation>训练 t 的图像最多平移这么多像素，并按比例旋转和拉伸。如果这会改变类别，请用 0。</translation>
    </message>
    <message>
        <source>About so many 1s get an upstroke, and 7s a crossbar. Raise it if your handwriting is misread.</source>
        <translation>大约这么大比例的 1 会加上起笔，7 会加上横杠。你的笔迹被读错时请调高。</translation>
    </message>
    <message>
        <source>Half of each batch is attacked this strongly before it trains t. Raise it to resist attacks.</source>
        <translation>每批的一半先受到这一强度的攻击，再用于训练 t。调高可以抵御攻击。</translation>
    </message>
    <message>
        <source>t learns to favour no class for scrambled images. Raise it to detect noise.</source>
        <translation>t 学会对打乱的图像不偏向任何类别。调高可以检测噪声。</translation>
    </message>
    <message>
        <source>A penalty on the squares of the weights that make t. Raise it if they learn the training rows by heart.</source>
        <translation>对生成 t 的权重的平方施加的惩罚。它们死记训练行时请调高。</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>训练计划</translation>
    </message>
    <message>
        <source>The code t</source>
        <translation>编码 t</translation>
    </message>
    <message>
        <source>The code s</source>
        <translation>编码 s</translation>
    </message>
    <message>
        <source>Generalising</source>
        <translation>泛化</translation>
    </message>
    <message>
        <source>Weight of the I(S;T) term, which drives the class out of s and the style out of t. 0 leaves it out.</source>
        <translation>I(S;T) 项的权重。这一项把类别赶出 s，把风格赶出 t。0 表示去掉它。</translation>
    </message>
    <message>
        <source>Upper bounds</source>
        <translation>上界</translation>
    </message>
    <message>
        <source>Use the networks, the schedule and the critic of the authors&apos; code, to compare with their figures.</source>
        <translation>使用作者代码中的网络、训练进度和判别器，以便与他们的数值比较。</translation>
    </message>
    <message>
        <source>Gives each class a corner of t, and trains h on the class too. It suits wide tables, and needs a dimension for each class.</source>
        <translation>让每个类别占据 t 的一个角，并且也用类别来训练 h。它适合列很多的表格，每个类别需要一个维度。</translation>
    </message>
    <message>
        <source>s sees only the outline</source>
        <translation>s 只看轮廓</translation>
    </message>
    <message>
        <source>The encoder of s sees where an object is, and not its colours. Switch it off if colour is a part of the style.</source>
        <translation>s 的编码器只看物体在哪里，不看它的颜色。如果颜色是风格的一部分，请关闭此项。</translation>
    </message>
    <message>
        <source>The noise limits what t can carry. At 0 VIB and NIB learn their own, and the others have none.</source>
        <translation>噪声限制了 t 能携带的信息。为 0 时，VIB 和 NIB 自行学习噪声，其他方法没有噪声。</translation>
    </message>
    <message>
        <source>Components for s</source>
        <translation>s 的主成分数</translation>
    </message>
    <message>
        <source>The encoder of s reads so many principal components of the image, and the reconstructor paints from as many features. Raise it for fine detail. 0 reads the pixels, which is slower.</source>
        <translation>s 的编码器读取图像的这么多个主成分，重建器也用同样多的特征作画。要更多细节就调高它。为 0 时读取像素，速度较慢。</translation>
    </message>
    <message>
        <source>Adam&apos;s constant rate for the critic. Lower it to see a critic that finds nothing.</source>
        <translation>判别器的 Adam 学习率，保持不变。调低它可以看到一个什么也找不到的判别器。</translation>
    </message>
    <message>
        <source>Keep t and s apart</source>
        <translation>分开 t 和 s</translation>
    </message>
    <message>
        <source>How I(S;T) is lowered: not at all, by the paper&apos;s critic, or by our upper bounds, which need images in classes.</source>
        <translation>降低 I(S;T) 的方式：完全不降、用论文的判别器，或用我们的上界（需要分类图像）。</translation>
    </message>
</context>
<context>
    <name>Summaries</name>
    <message>
        <source>the history of %1 needs one number for each step.</source>
        <translation>%1 的历史需要每步一个数。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a run nor the summary of a sweep.</source>
        <translation>“%1”既不是运行文件，也不是扫描摘要。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a newer format. Update DisenIB Explorer.</source>
        <translation>“%1”的格式较新。请更新 DisenIB Explorer。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must list between 1 and %2 finished runs.</source>
        <translation>“%1”必须列出 1 到 %2 次已完成的运行。</translation>
    </message>
</context>
<context>
    <name>Sweep</name>
    <message>
        <source>The folder for the runs and summary.json.</source>
        <translation>存放各运行和 summary.json 的文件夹。</translation>
    </message>
    <message>
        <source>The values of a setting, or of method. May be repeated.</source>
        <translation>某项设置或 method 的取值。可重复给出。</translation>
    </message>
    <message>
        <source>Runs of each combination, from --seed on. The default is 1.</source>
        <translation>每种组合的运行次数，种子从 --seed 起算。默认为 1。</translation>
    </message>
    <message>
        <source>Runs at a time. The default is one a core, and at most 4.</source>
        <translation>同时进行的运行数。默认每核一个，最多 4 个。</translation>
    </message>
    <message>
        <source>Train nothing. Print a shell line for each unfinished run.</source>
        <translation>不训练，只为每个未完成的运行输出一行 shell 命令。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has other settings or data. Move it, or use another --out.</source>
        <translation>“%1”的设置或数据不同。请移走它，或换一个 --out。</translation>
    </message>
    <message>
        <source>%1 is done.</source>
        <translation>%1 已完成。</translation>
    </message>
    <message>
        <source>%1 failed: %2</source>
        <translation>%1 失败：%2</translation>
    </message>
    <message>
        <source>Usage: disenib sweep --vary KEY=V1,V2 --out FOLDER [options]

Trains and measures every combination. Started again, it skips what is finished.</source>
        <translation>用法：disenib sweep --vary KEY=V1,V2 --out FOLDER [选项]

训练并评估每种组合。再次启动时会跳过已完成的部分。</translation>
    </message>
    <message>
        <source>Name the folder to write with --out FOLDER.</source>
        <translation>请用 --out FOLDER 指定要写入的文件夹。</translation>
    </message>
    <message>
        <source>Give --jobs or --print-commands, not both.</source>
        <translation>--jobs 与 --print-commands 只能二选一。</translation>
    </message>
    <message>
        <source>--vary needs KEY=V1,V2, once for each key, not &quot;%1&quot;. --seeds varies the seed.</source>
        <translation>--vary 需要 KEY=V1,V2，每个键一次，而不是“%1”。种子请用 --seeds 改变。</translation>
    </message>
    <message>
        <source>A sweep may have up to %1 runs.</source>
        <translation>一次扫描最多 %1 次运行。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds a line break, so its command cannot be one line.</source>
        <translation>“%1”含有换行符，因此其命令无法写成一行。</translation>
    </message>
    <message>
        <source>Stopped. The same command continues the sweep.</source>
        <translation>已停止。再次运行同一命令即可继续扫描。</translation>
    </message>
</context>
<context>
    <name>Train</name>
    <message>
        <source>&quot;%1&quot; exists. Add --force to overwrite it, or continue it with --resume.</source>
        <translation>“%1”已存在。加 --force 可覆盖，或用 --resume 继续它。</translation>
    </message>
    <message>
        <source>step %1, accuracy %2</source>
        <translation>第 %1 步，准确率 %2</translation>
    </message>
    <message>
        <source>%1 Training goes on, and will try again.</source>
        <translation>%1 训练继续进行，稍后会重试。</translation>
    </message>
    <message>
        <source>The %1 steps left of this schedule take about %2 here.</source>
        <translation>此计划剩余的 %1 步在本机约需 %2。</translation>
    </message>
    <message>
        <source>%1 They are saved in &quot;%2&quot;.</source>
        <translation>%1 这些权重已保存在“%2”中。</translation>
    </message>
    <message>
        <source>Saved &quot;%1&quot; at step %2 of %3. --resume continues it.</source>
        <translation>已在第 %2 步（共 %3 步）保存“%1”。可用 --resume 继续。</translation>
    </message>
    <message>
        <source>Usage: disenib train --out RUN [options]
       disenib train --resume RUN [options]

Trains DisenIB or a baseline, and saves the run. Ctrl-C saves and stops.</source>
        <translation>用法：disenib train --out RUN [选项]
      disenib train --resume RUN [选项]

训练 DisenIB 或基线，并保存运行。Ctrl-C 会保存并停止。</translation>
    </message>
    <message>
        <source>The run file to write.</source>
        <translation>要写入的运行文件。</translation>
    </message>
    <message>
        <source>Continue this run, in place unless --out is given.</source>
        <translation>继续此运行；未给出 --out 时写回原文件。</translation>
    </message>
    <message>
        <source>Save and stop after step N of the schedule.</source>
        <translation>在计划的第 N 步之后保存并停止。</translation>
    </message>
    <message>
        <source>Measure the full figures and store them in the run.</source>
        <translation>测量完整指标并存入运行文件。</translation>
    </message>
    <message>
        <source>Overwrite an existing --out.</source>
        <translation>覆盖已存在的 --out。</translation>
    </message>
    <message>
        <source>Settings, with the classroom defaults of DisenIB on MNIST; other data, methods and presets change some. Those marked * can also be set with --resume:</source>
        <translation>各项设置，默认值取自 DisenIB 在 MNIST 上的课堂预设；其他数据、方法和预设会改变其中一些。带 * 的也可在 --resume 时设置：</translation>
    </message>
    <message>
        <source>%1: default %2, from %3 to %4</source>
        <translation>%1：默认 %2，范围 %3 到 %4</translation>
    </message>
    <message>
        <source>classroom (the default), best or paper.</source>
        <translation>classroom（默认）、best 或 paper。</translation>
    </message>
    <message>
        <source>disenib (the default), vib, nib, squared-vib, squared-nib or plain.</source>
        <translation>disenib（默认）、vib、nib、squared-vib、squared-nib 或 plain。</translation>
    </message>
    <message>
        <source>Short for --set seed=N.</source>
        <translation>--set seed=N 的简写。</translation>
    </message>
    <message>
        <source>Length of the schedule. With --resume, a larger N trains more.</source>
        <translation>训练计划的长度。与 --resume 同用时，更大的 N 会继续训练。</translation>
    </message>
    <message>
        <source>Short for --set threads=N.</source>
        <translation>--set threads=N 的简写。</translation>
    </message>
    <message>
        <source>cpu (the default) or cuda.</source>
        <translation>cpu（默认）或 cuda。</translation>
    </message>
    <message>
        <source>Settings as JSON, as &quot;inspect --json&quot; prints them.</source>
        <translation>JSON 格式的设置，同“inspect --json”的输出。</translation>
    </message>
    <message>
        <source>Change one setting. May be repeated.</source>
        <translation>更改一项设置。可重复给出。</translation>
    </message>
    <message>
        <source>Name the run to write with --out RUN, or continue one with --resume RUN.</source>
        <translation>请用 --out RUN 指定要写入的运行，或用 --resume RUN 继续一次运行。</translation>
    </message>
    <message>
        <source>A resumed run keeps its settings: leave out --preset, --method and --config.</source>
        <translation>继续的运行沿用原有设置：请去掉 --preset、--method 和 --config。</translation>
    </message>
    <message>
        <source>%1 Use --device cpu.</source>
        <translation>%1 请使用 --device cpu。</translation>
    </message>
    <message>
        <source>--stop-after needs a step, not &quot;%1&quot;.</source>
        <translation>--stop-after 需要一个步数，而不是“%1”。</translation>
    </message>
    <message>
        <source>--set needs KEY=VALUE, not &quot;%1&quot;.</source>
        <translation>--set 需要 KEY=VALUE，而不是“%1”。</translation>
    </message>
    <message>
        <source>%1: default %2, one of %5</source>
        <translation>%1：默认 %2，可取 %5</translation>
    </message>
    <message>
        <source>step %1, R² %2</source>
        <translation>第 %1 步，R² %2</translation>
    </message>
    <message>
        <source>%1 has no effect on the method %2 with this data.</source>
        <translation>对于此数据，%1 对方法 %2 没有作用。</translation>
    </message>
    <message>
        <source>This run needs about %1 GB of memory.</source>
        <translation>此运行需要约 %1 GB 内存。</translation>
    </message>
    <message>
        <source>A file or folder, or mnist (the default), mnist-sample, coloured-mnist, fashion-mnist, shapes or adult.</source>
        <translation>文件或文件夹，或 mnist（默认）、mnist-sample、coloured-mnist、fashion-mnist、shapes、adult。</translation>
    </message>
    <message>
        <source>%1=%2 does not apply to this kind of data. Leave it out.</source>
        <translation>%1=%2 不适用于这类数据。请去掉它。</translation>
    </message>
</context>
<context>
    <name>Training</name>
    <message>
        <source>This is a small copy of a run. It has no optimiser state, so it cannot be trained further. Use the full run.</source>
        <translation>这是运行的精简副本，没有优化器状态，无法继续训练。请使用完整的运行文件。</translation>
    </message>
    <message>
        <source>The loss stopped being finite by step %1, so training went back to the last good weights, from step %2. Lower the learning rate or the loss weights before you go on.</source>
        <translation>到第 %1 步时损失已不是有限值，因此训练退回到第 %2 步最后正常的权重。继续之前，请降低学习率或损失权重。</translation>
    </message>
    <message>
        <source>This run was trained with another build, processor or device (%1). It continues, but may differ from an unbroken run.</source>
        <translation>此运行是用其他版本、处理器或设备训练的（%1）。它可以继续，但结果可能与不间断的运行不同。</translation>
    </message>
    <message>
        <source>Not enough memory: this run needs about %1 GB, and %2 GB can be had. Lower outer_width, inner_width or batch_size, take a smaller preset, or scale the images down (--size N).</source>
        <translation>内存不足：此运行需要约 %1 GB，而可用的是 %2 GB。请降低 outer_width、inner_width 或 batch_size，选用更小的预设，或缩小图像（--size N）。</translation>
    </message>
    <message>
        <source>This run needs about %1 GB of memory, and its file would pass the limit of 8 GB. Lower outer_width or inner_width, take a smaller preset, or scale the images down (--size N).</source>
        <translation>此运行需要约 %1 GB 内存，其文件会超过 8 GB 的上限。请降低 outer_width 或 inner_width，选用更小的预设，或缩小图像（--size N）。</translation>
    </message>
    <message>
        <source>These settings no longer exist, so training goes on in today&apos;s way: %1.</source>
        <translation>以下设置已不存在，因此训练按现在的方式继续：%1。</translation>
    </message>
    <message>
        <source>A GPU adds in no fixed order, so this fork will not retrace its run exactly.</source>
        <translation>GPU 求和的顺序不固定，因此这个分支不会完全重现原来的运行。</translation>
    </message>
</context>
<context>
    <name>Warnings</name>
    <message>
        <source>The bound on I(T;Y) is below 0, so it found nothing: the model is confidently wrong on held-out samples.</source>
        <translation>I(T;Y) 的下界小于 0，即没有任何发现：模型在留出样本上自信地出错。</translation>
    </message>
    <message>
        <source>The classifier that judges the swaps is no better than guessing on real samples, so the swap figure means nothing.</source>
        <translation>评判交换的分类器在真实样本上不比瞎猜好，所以交换指标没有意义。</translation>
    </message>
    <message>
        <source>I(X;T) is close to the most that this many held-out samples can show. The true value may be higher.</source>
        <translation>I(X;T) 接近这么多留出样本所能显示的最大值。真实值可能更高。</translation>
    </message>
    <message>
        <source>The audit is incomplete, and may read too low. Measure the run again with its data.</source>
        <translation>审计不完整，读数可能偏低。请用此运行的数据重新测量。</translation>
    </message>
    <message>
        <source>The leak is unknown: there are too few samples for a probe to find one.</source>
        <translation>泄漏未知：样本太少，探针无法发现泄漏。</translation>
    </message>
    <message>
        <source>Whether the swaps work is unknown: the network that judges them misreads too many real samples.</source>
        <translation>交换是否成功未知：负责评判的网络读错了太多真实样本。</translation>
    </message>
    <message>
        <source>The likely cause is your change: %1 is %2, where the preset has %3.</source>
        <translation>原因很可能是你的改动：%1 为 %2，而预设为 %3。</translation>
    </message>
    <message>
        <source>Train for longer, lower the learning rate, or check the pictures in the preview.</source>
        <translation>请训练更久、降低学习率，或在预览中检查图片。</translation>
    </message>
    <message>
        <source>The likely cause is your change: %1% of the labels were drawn at random.</source>
        <translation>原因很可能是你的改动：%1% 的标签是随机抽取的。</translation>
    </message>
    <message>
        <source>Check the labels, or lower the learning rate.</source>
        <translation>请检查标签，或降低学习率。</translation>
    </message>
    <message>
        <source>The leak is at least what is shown, and may be several times as large: the audit had only %1 samples a class to learn from, and needs about %2.</source>
        <translation>泄漏至少为所示数值，实际可能是它的数倍：审计每类只有 %1 个样本可学，而它需要约 %2 个。</translation>
    </message>
    <message>
        <source>The model predicts no better than guessing.</source>
        <translation>模型的预测不比瞎猜好。</translation>
    </message>
    <message>
        <source>Only %1 samples are held out.</source>
        <translation>只留出了 %1 个样本。</translation>
    </message>
    <message>
        <source>The drawings are blank, or all alike within a class, so the swaps show nothing of s.</source>
        <translation>画出的图是空白的，或同一类中全都一样，所以交换显示不出 s 的任何作用。</translation>
    </message>
    <message>
        <source>The model predicts no better than guessing, so its other figures mean little.</source>
        <translation>模型的预测不比瞎猜好，所以它的其他数值意义不大。</translation>
    </message>
    <message>
        <source>The drawings are poor copies: redrawn is %1, where the class&apos;s mean picture gets 0.</source>
        <translation>画出的图与原图相差很大：重绘度为 %1，而该类的平均图片得 0。</translation>
    </message>
    <message>
        <source>These pictures vary more than the widest s can hold. Crop them to what matters, or train for longer.</source>
        <translation>这些图片的变化超出了最宽的 s 所能容纳的范围。请裁剪到关键部分，或训练更久。</translation>
    </message>
    <message>
        <source>These pictures vary more than s can hold. Raise its width, s_size, from %1. It goes up to %2.</source>
        <translation>这些图片的变化超出了 s 所能容纳的范围。请把它的宽度 s_size 从 %1 调高，最大可到 %2。</translation>
    </message>
    <message>
        <source>The swaps are further from the true pictures than a class&apos;s mean picture is. So one s means other attributes in each class, as when objects start at any angle on a turntable.</source>
        <translation>交换结果比类别的平均图片离真实图片更远。所以同一个 s 在各类别中代表不同的属性，就像物体在转台上的起始角度各不相同。</translation>
    </message>
</context>
<context>
    <name>Ways</name>
    <message>
        <source>not at all</source>
        <translation>不分开</translation>
    </message>
    <message>
        <source>by the paper&apos;s critic</source>
        <translation>用论文的判别器</translation>
    </message>
    <message>
        <source>by upper bounds (ours)</source>
        <translation>用上界（我们的）</translation>
    </message>
    <message>
        <source>critic</source>
        <translation>判别器</translation>
    </message>
    <message>
        <source>bounds</source>
        <translation>上界</translation>
    </message>
    <message>
        <source>the paper&apos;s recipe</source>
        <translation>论文的配方</translation>
    </message>
    <message>
        <source>no I(S;T) term</source>
        <translation>不带 I(S;T) 项</translation>
    </message>
    <message>
        <source>the paper&apos;s critic</source>
        <translation>论文的判别器</translation>
    </message>
    <message>
        <source>our bounds</source>
        <translation>我们的上界</translation>
    </message>
</context>
<context>
    <name>disenib::AuditSession</name>
    <message>
        <source>s, without %1</source>
        <translation>s（去除 %1）</translation>
    </message>
</context>
<context>
    <name>disenib::AxisSliders</name>
    <message>
        <source>It is switched off because its two ends give the same picture.</source>
        <translation>它的两端给出同一张图，因此已停用。</translation>
    </message>
    <message>
        <source>Double-click its name to rename it.</source>
        <translation>双击名称可重命名。</translation>
    </message>
    <message>
        <source>Rename the direction</source>
        <translation>重命名方向</translation>
    </message>
    <message>
        <source>The name is saved with the run. An empty one brings back the measured name.</source>
        <translation>名称会随运行一起保存。留空则恢复测得的名称。</translation>
    </message>
</context>
<context>
    <name>disenib::BarChart</name>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
</context>
<context>
    <name>disenib::Card</name>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Explain this panel</source>
        <translation>解释此面板</translation>
    </message>
    <message>
        <source>Fill the window with this panel, or go back</source>
        <translation>让此面板充满窗口，或还原</translation>
    </message>
</context>
<context>
    <name>disenib::CharacterAnimation</name>
    <message>
        <source>One real character, and the others copying it</source>
        <translation>一个真实的角色，以及模仿它的其他角色</translation>
    </message>
    <message>
        <source>Drawing the frames…</source>
        <translation>正在绘制各帧…</translation>
    </message>
    <message>
        <source>leads</source>
        <translation>领舞</translation>
    </message>
</context>
<context>
    <name>disenib::ChartPlot</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>disenib::ClassSlider</name>
    <message>
        <source>Class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>t moves from one class&apos;s centre to the next. The slider is evenly spaced: R gets the same blend of the two classes, where the decoder would jump from one to the other.</source>
        <translation>t 从一个类别的中心移到下一个。滑块是均匀排布的：R 得到两个类别同样比例的混合，而解码器本会从一个跳到另一个。</translation>
    </message>
    <message>
        <source>Glide to a class</source>
        <translation>滑向某个类别</translation>
    </message>
    <message>
        <source>Glide t to the centre of class %1.</source>
        <translation>让 t 滑向类别 %1 的中心。</translation>
    </message>
    <message>
        <source>The number that R gets, in the target&apos;s own units. t moves with it.</source>
        <translation>R 得到的数值，以目标自己的单位计。t 随之移动。</translation>
    </message>
</context>
<context>
    <name>disenib::CodeBox</name>
    <message>
        <source>Raw</source>
        <translation>原始</translation>
    </message>
    <message>
        <source>One slider for each dimension of t and of s, with no even spacing.</source>
        <translation>t 和 s 的每个维度一个滑块，不做均匀排布。</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Also show the directions that have no name.</source>
        <translation>同时显示没有名字的方向。</translation>
    </message>
</context>
<context>
    <name>disenib::CodeMap</name>
    <message>
        <source>%1°</source>
        <translation>%1°</translation>
    </message>
    <message>
        <source>%1 px</source>
        <translation>%1 像素</translation>
    </message>
    <message>
        <source>read rightly</source>
        <translation>识别正确</translation>
    </message>
    <message>
        <source>mistaken</source>
        <translation>识别错误</translation>
    </message>
    <message>
        <source>%1, read as %2</source>
        <translation>%1，读作 %2</translation>
    </message>
    <message>
        <source>%1, principal axis %2</source>
        <translation>%1，主轴 %2</translation>
    </message>
    <message>
        <source>%1, separating axis %2</source>
        <translation>%1，分离轴 %2</translation>
    </message>
    <message>
        <source>Held-out samples in T</source>
        <translation>T 中的留出样本</translation>
    </message>
    <message>
        <source>Held-out samples in S</source>
        <translation>S 中的留出样本</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>noise</source>
        <translation>噪声</translation>
    </message>
</context>
<context>
    <name>disenib::ColumnRoles</name>
    <message>
        <source>The first rows</source>
        <translation>前几行</translation>
    </message>
    <message>
        <source>The role of %1</source>
        <translation>%1 的用途</translation>
    </message>
    <message>
        <source>input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>attribute</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>略去</translation>
    </message>
    <message>
        <source>group</source>
        <translation>组</translation>
    </message>
    <message>
        <source>split</source>
        <translation>划分</translation>
    </message>
    <message>
        <source>identifier</source>
        <translation>标识符</translation>
    </message>
    <message>
        <source>The type of %1</source>
        <translation>%1 的类型</translation>
    </message>
    <message>
        <source>category</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>number</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>text</source>
        <translation>文本</translation>
    </message>
</context>
<context>
    <name>disenib::DataChoices</name>
    <message>
        <source>Transpose</source>
        <translation>转置</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>反色</translation>
    </message>
    <message>
        <source>Swap rows and columns, for images that lie mirrored on their side.</source>
        <translation>交换行与列，适用于横躺且镜像的图像。</translation>
    </message>
    <message>
        <source>The width to train at. Smaller images train faster.</source>
        <translation>训练时的宽度。图像越小，训练越快。</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>The height to train at.</source>
        <translation>训练时的高度。</translation>
    </message>
    <message>
        <source>Use about this many, drawn from each class in proportion.</source>
        <translation>按比例从各类别抽取大约这么多张。</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>图像数</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Whether each sample is an image, or a row of separate values.</source>
        <translation>每个样本是一张图像，还是一行各自独立的值。</translation>
    </message>
    <message>
        <source>Whether the target is classes, or a number.</source>
        <translation>目标是类别还是数值。</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>Vectors</source>
        <translation>向量</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>A number</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Swap light and dark, also in all that is shown. Dark ink on white does not need it.</source>
        <translation>交换明暗，显示的一切也随之交换。白纸黑字不需要此项。</translation>
    </message>
    <message>
        <source>Draw this share of the labels again, from all classes, in both splits.</source>
        <translation>在训练集和测试集中，把这一比例的标签从所有类别里重新抽取。</translation>
    </message>
    <message>
        <source>Random labels</source>
        <translation>随机标签</translation>
    </message>
    <message>
        <source>It is searched for in each picture&apos;s file name. The group named label is the class, and any other named group is an attribute.</source>
        <translation>在每张图片的文件名中查找。名为 label 的分组是类别，其他命名分组是属性。</translation>
    </message>
    <message>
        <source>Labels in the names</source>
        <translation>文件名中的标签</translation>
    </message>
</context>
<context>
    <name>disenib::DataCommands</name>
    <message>
        <source>&amp;Data</source>
        <translation>数据(&amp;D)</translation>
    </message>
    <message>
        <source>Open a file of data</source>
        <translation>打开数据文件</translation>
    </message>
    <message>
        <source>Open a Fol&amp;der: Pictures by Class, IDX, CIFAR-10…</source>
        <translation>打开文件夹：按类别存放的图片、IDX、CIFAR-10(&amp;D)…</translation>
    </message>
    <message>
        <source>Open a folder of data</source>
        <translation>打开数据文件夹</translation>
    </message>
    <message>
        <source>&amp;Review This Run&apos;s Data…</source>
        <translation>查看此运行的数据(&amp;R)…</translation>
    </message>
    <message>
        <source>Where is this run&apos;s data?</source>
        <translation>此运行的数据在哪里？</translation>
    </message>
    <message>
        <source>&amp;Open a File: CSV, npz, npy, IDX…</source>
        <translation>打开文件：CSV、npz、npy、IDX(&amp;O)…</translation>
    </message>
</context>
<context>
    <name>disenib::DataDialog</name>
    <message>
        <source>Files skipped: %1</source>
        <translation>跳过的文件：%1</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>To train on</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Held out</source>
        <translation>留出</translation>
    </message>
    <message>
        <source>The first few</source>
        <translation>前几张</translation>
    </message>
    <message>
        <source>Use this data</source>
        <translation>使用此数据</translation>
    </message>
    <message>
        <source>Data: %1</source>
        <translation>数据：%1</translation>
    </message>
    <message>
        <source>Download (%1 MB)</source>
        <translation>下载（%1 MB）</translation>
    </message>
    <message>
        <source>Downloading…</source>
        <translation>正在下载…</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>This data has to be downloaded once.</source>
        <translation>此数据需要先下载一次。</translation>
    </message>
    <message>
        <source>This data cannot be used as it is.</source>
        <translation>此数据无法直接使用。</translation>
    </message>
    <message>
        <source>Audit it</source>
        <translation>审计它</translation>
    </message>
    <message>
        <source>Train nothing. See how much of the target and the attributes can be read from the inputs.</source>
        <translation>不做训练，看看能从输入中读出多少目标和属性的信息。</translation>
    </message>
</context>
<context>
    <name>disenib::Document</name>
    <message>
        <source>Some files were skipped, or the images scaled down. Data &gt; Review says which.</source>
        <translation>有文件被跳过，或图像被缩小。详情见“数据 &gt; 查看此运行的数据”。</translation>
    </message>
    <message>
        <source>There is nothing to save yet.</source>
        <translation>还没有可保存的内容。</translation>
    </message>
    <message>
        <source>%1 Nothing on disk has changed. Try Save As in another place.</source>
        <translation>%1 磁盘上的内容没有改变。请尝试另存到别处。</translation>
    </message>
    <message>
        <source>Saved a small copy as &quot;%1&quot;.</source>
        <translation>已将精简副本保存为“%1”。</translation>
    </message>
    <message>
        <source>Autosave failed. %1 Save the run yourself.</source>
        <translation>自动保存失败。%1 请手动保存此运行。</translation>
    </message>
    <message>
        <source>Another window or command has changed &quot;%1&quot; since it was opened here. Nothing was saved. Use Save As with another name.</source>
        <translation>“%1”在此处打开后已被另一个窗口或命令更改。没有保存任何内容。请用“另存为”换一个名称。</translation>
    </message>
    <message>
        <source>This copy holds none of its data. The samples that you see are made up, and so is all that is measured on them here. The curves and the stored figures are real.</source>
        <translation>此副本不含任何原始数据。你看到的样本是虚构的，在这些样本上测得的数值也是。曲线和已保存的数值是真实的。</translation>
    </message>
</context>
<context>
    <name>disenib::FileCommands</name>
    <message>
        <source>DisenIB runs</source>
        <translation>DisenIB 运行文件</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open a run</source>
        <translation>打开运行</translation>
    </message>
    <message>
        <source>Open the R&amp;ecorded Run</source>
        <translation>打开录制的运行(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Save a Small &amp;Copy…</source>
        <translation>保存精简副本(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Unsaved run</source>
        <translation>运行尚未保存</translation>
    </message>
    <message>
        <source>Save this run first?</source>
        <translation>先保存此运行吗？</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>放弃(&amp;D)</translation>
    </message>
    <message>
        <source>Save the run</source>
        <translation>保存运行</translation>
    </message>
    <message>
        <source>No runs yet</source>
        <translation>还没有运行</translation>
    </message>
    <message>
        <source>Save a small copy</source>
        <translation>保存精简副本</translation>
    </message>
    <message>
        <source>The model and its curves, with the names and ranges of the classes and columns. It cannot be trained further.</source>
        <translation>模型及其曲线，以及各类别和各列的名称与范围。它不能继续训练。</translation>
    </message>
    <message>
        <source>What was trained or measured since the last save is lost otherwise.</source>
        <translation>否则，上次保存之后训练或测量的内容将会丢失。</translation>
    </message>
    <message>
        <source>Save the run, with %1 samples of its data</source>
        <translation>保存运行（含 %1 个数据样本）</translation>
    </message>
    <message>
        <source>Full runs, which hold samples of the data</source>
        <translation>完整的运行（含数据样本）</translation>
    </message>
</context>
<context>
    <name>disenib::FlowView</name>
    <message>
        <source>Draw here</source>
        <translation>在这里画</translation>
    </message>
    <message>
        <source>Draw an image of your own.</source>
        <translation>画一张你自己的图。</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>手绘</translation>
    </message>
    <message>
        <source>true: %1</source>
        <translation>真实值：%1</translation>
    </message>
    <message>
        <source>reads %1</source>
        <translation>读作 %1</translation>
    </message>
</context>
<context>
    <name>disenib::LessonPanel</name>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>离开</translation>
    </message>
    <message>
        <source>Go back to your own run, as you left it.</source>
        <translation>回到你自己的运行，一切保持原样。</translation>
    </message>
    <message>
        <source>Show the lesson&apos;s outcome</source>
        <translation>显示本步的结果</translation>
    </message>
    <message>
        <source>The lesson&apos;s step before</source>
        <translation>课程的上一步</translation>
    </message>
    <message>
        <source>The lesson&apos;s next step</source>
        <translation>课程的下一步</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>第 %1 步，共 %2 步</translation>
    </message>
    <message>
        <source>Setting up…</source>
        <translation>正在准备…</translation>
    </message>
    <message>
        <source>Watch…</source>
        <translation>请看…</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>演示</translation>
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
        <source>This time the model did not do as the lesson expects. Was something changed? The numbers are its own.</source>
        <translation>这次模型的表现与课程的预期不同。是不是改动了什么？下面的数字都来自模型本身。</translation>
    </message>
    <message>
        <source>✓ As you predicted.</source>
        <translation>✓ 正如你所料。</translation>
    </message>
    <message>
        <source>The answer: %1</source>
        <translation>答案：%1</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Go on in the lesson</source>
        <translation>课程前进</translation>
    </message>
    <message>
        <source>Go back in the lesson</source>
        <translation>课程后退</translation>
    </message>
    <message>
        <source>Redo the lesson&apos;s step</source>
        <translation>重做课程的这一步</translation>
    </message>
    <message>
        <source>Lesson (recorded)</source>
        <translation>课程（录制）</translation>
    </message>
    <message>
        <source>Page Down or Right goes on, Page Up or Left goes back, and Backspace redoes the step.</source>
        <translation>Page Down 或右方向键继续，Page Up 或左方向键后退，Backspace 重做这一步。</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
</context>
<context>
    <name>disenib::LessonPlayer</name>
    <message>
        <source>The lesson names a class or a slider, %1, that this run does not have.</source>
        <translation>课程提到的类别或滑块 %1 在此运行中不存在。</translation>
    </message>
    <message>
        <source>Training was stopped early, so there is no outcome yet. Show me goes on with it.</source>
        <translation>训练提前停止了，所以还没有结果。再按一次即可继续。</translation>
    </message>
</context>
<context>
    <name>disenib::LivePlot</name>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>disenib::MainWindow</name>
    <message>
        <source>Recorded run</source>
        <translation>录制的运行</translation>
    </message>
    <message>
        <source>Untitled run</source>
        <translation>未命名的运行</translation>
    </message>
    <message>
        <source>%1[*] – DisenIB Explorer</source>
        <translation>%1[*] – DisenIB Explorer</translation>
    </message>
</context>
<context>
    <name>disenib::MessageArea</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Recover it</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Discard it</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>A window closed unexpectedly with an unsaved run. It was autosaved at %1.</source>
        <translation>有窗口意外关闭，留下了未保存的运行。它已于 %1 自动保存。</translation>
    </message>
    <message>
        <source>Locate the data…</source>
        <translation>查找数据…</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>暂不</translation>
    </message>
    <message>
        <source>That needs this run&apos;s data, and it is no longer at &quot;%1&quot;. Where is it now?</source>
        <translation>这需要此运行的数据，但它已不在“%1”。它现在在哪里？</translation>
    </message>
    <message>
        <source>Start the first lesson</source>
        <translation>开始第一课</translation>
    </message>
    <message>
        <source>Train them side by side</source>
        <translation>并排训练它们</translation>
    </message>
    <message>
        <source>This run has finished, so the switch changes nothing until you train more. One run for each way shows the difference.</source>
        <translation>这次运行已经结束，继续训练之前开关不会改变任何东西。每种方式各训练一次就能看出差别。</translation>
    </message>
    <message>
        <source>Can a network keep what was written apart from how it was written? Move a slider, and then try “not at all” above.</source>
        <translation>网络能把“写了什么”和“怎么写的”分开吗？移动一个滑块，再试试上方的“不分开”。</translation>
    </message>
    <message>
        <source>Without the I(S;T) term, the class returns to s, and the style to t. One run for each way shows the whole difference.</source>
        <translation>没有 I(S;T) 项，类别会回到 s，风格会回到 t。每种方式各运行一次，才能看到全部差别。</translation>
    </message>
</context>
<context>
    <name>disenib::NetworkButton</name>
    <message>
        <source>The critic</source>
        <translation>判别器</translation>
    </message>
    <message>
        <source>This is the paper&apos;s way. The critic tries to tell whether an s and a t come from one input, and both encoders learn to stop it.</source>
        <translation>这是论文的方式。判别器试着判断某个 s 和某个 t 是否来自同一个输入，两个编码器则学着让它判断不出。</translation>
    </message>
    <message>
        <source>The pull and the class map</source>
        <translation>拉力和类别映射</translation>
    </message>
    <message>
        <source>Nothing keeps t and s apart</source>
        <translation>没有什么把 t 和 s 分开</translation>
    </message>
    <message>
        <source>The third term is left out, so s may keep the class, and t may keep the style.</source>
        <translation>第三项被去掉了，所以 s 可以保留类别，t 可以保留风格。</translation>
    </message>
    <message>
        <source>The encoder of t</source>
        <translation>t 的编码器</translation>
    </message>
    <message>
        <source>It turns the input into t. In training t gets noise, which limits what it can carry.</source>
        <translation>它把输入变成 t。训练时 t 会加上噪声，这限制了它能携带的信息。</translation>
    </message>
    <message>
        <source>The encoder of s</source>
        <translation>s 的编码器</translation>
    </message>
    <message>
        <source>It turns the input into s, which must keep all that is needed to draw it again.</source>
        <translation>它把输入变成 s，s 必须保留重绘输入所需的一切。</translation>
    </message>
    <message>
        <source>The decoder</source>
        <translation>解码器</translation>
    </message>
    <message>
        <source>It reads the class from t alone.</source>
        <translation>它只凭 t 读出类别。</translation>
    </message>
    <message>
        <source>The reconstructor</source>
        <translation>重建器</translation>
    </message>
    <message>
        <source>It draws the input again from s and a class. In training it gets the true class, and here the one that t gives.</source>
        <translation>它由 s 和一个类别重绘输入。训练时它得到真实的类别，这里得到的是 t 给出的类别。</translation>
    </message>
    <message>
        <source>A network</source>
        <translation>一个网络</translation>
    </message>
    <message>
        <source>not kept apart</source>
        <translation>没有分开</translation>
    </message>
    <message>
        <source>kept apart</source>
        <translation>保持分开</translation>
    </message>
    <message>
        <source>Layers: %1</source>
        <translation>各层：%1</translation>
    </message>
    <message>
        <source>Its part of the objective:</source>
        <translation>它在目标函数中的部分：</translation>
    </message>
    <message>
        <source>This is our way. A pull draws t towards the centre of the class C that it reads, and leaves misread images alone. A small invertible network moves the styles of all classes onto one cloud.</source>
        <translation>这是我们的方式。一股拉力把 t 拉向它读出的类别 C 的中心，读错的图像则不去拉。一个可逆的小网络把所有类别的风格移到同一团点云上。</translation>
    </message>
</context>
<context>
    <name>disenib::PageStack</name>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
</context>
<context>
    <name>disenib::PictureInput</name>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>&amp;Clear the Pad</source>
        <translation>清空画板(&amp;C)</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>&amp;Open a Picture…</source>
        <translation>打开图片(&amp;O)…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Open a picture</source>
        <translation>打开图片</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>&amp;Paste a Picture</source>
        <translation>粘贴图片(&amp;P)</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>The clipboard holds no picture.</source>
        <translation>剪贴板中没有图片。</translation>
    </message>
    <message>
        <source>&amp;Undo the Last Stroke or Pull</source>
        <translation>撤销上一笔或上一次拉动(&amp;U)</translation>
    </message>
</context>
<context>
    <name>disenib::Plot</name>
    <message>
        <source>Reset zoom</source>
        <translation>重置缩放</translation>
    </message>
</context>
<context>
    <name>disenib::RunSet</name>
    <message>
        <source>Every run of that sweep is here already. Change the seed for more.</source>
        <translation>这次扫描的所有运行都已在这里。更改种子可得到更多。</translation>
    </message>
    <message>
        <source>A run failed, and is left out. %1</source>
        <translation>有一次运行失败，已略去。%1</translation>
    </message>
    <message>
        <source>Up to %1 runs can be compared at once.</source>
        <translation>最多可同时比较 %1 次运行。</translation>
    </message>
</context>
<context>
    <name>disenib::RunView</name>
    <message>
        <source>I(T;Y) and I(X;T)</source>
        <translation>I(T;Y) 和 I(X;T)</translation>
    </message>
    <message>
        <source>I(S;T)</source>
        <translation>I(S;T)</translation>
    </message>
    <message>
        <source>Swaps</source>
        <translation>交换</translation>
    </message>
</context>
<context>
    <name>disenib::ScatterPlot</name>
    <message>
        <source>Too many colours to list: hover over a point.</source>
        <translation>颜色太多，无法列出：请把指针悬停在点上。</translation>
    </message>
</context>
<context>
    <name>disenib::Session</name>
    <message>
        <source>This run has no class map. Restart to get one.</source>
        <translation>此运行没有类别映射。重新开始即可得到。</translation>
    </message>
</context>
<context>
    <name>disenib::SettingsDialog</name>
    <message>
        <source>More settings</source>
        <translation>更多设置</translation>
    </message>
    <message>
        <source>Restore the preset</source>
        <translation>恢复预设</translation>
    </message>
    <message>
        <source>Restart with these</source>
        <translation>以这些设置重新开始</translation>
    </message>
    <message>
        <source>These need a restart. Those in bold differ from the current run. Click a name to have it explained.</source>
        <translation>这些设置需要重新开始才生效。粗体的与当前运行不同。点击名称可查看解释。</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
</context>
<context>
    <name>disenib::SliderBank</name>
    <message>
        <source>Rename…</source>
        <translation>重命名…</translation>
    </message>
</context>
<context>
    <name>disenib::SourcePad</name>
    <message>
        <source>Drawing pad</source>
        <translation>画板</translation>
    </message>
</context>
<context>
    <name>disenib::TermGauge</name>
    <message>
        <source>How well t alone predicts the target, on held-out samples.</source>
        <translation>只凭 t 预测目标的效果，在留出样本上测得。</translation>
    </message>
    <message>
        <source>With these random labels, the mark at %1 is the most that can be had.</source>
        <translation>在这些随机标签下，%1 处的标记是可能达到的最高值。</translation>
    </message>
    <message>
        <source>R² %1</source>
        <translation>R² %1</translation>
    </message>
    <message>
        <source>%1 right, balanced</source>
        <translation>均衡正确率 %1</translation>
    </message>
    <message>
        <source>%1 right</source>
        <translation>正确率 %1</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>无限制</translation>
    </message>
    <message>
        <source>Without noise, nothing limits what t holds.</source>
        <translation>没有噪声，t 所含的信息就不受限制。</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>The release that made this run did not measure it.</source>
        <translation>生成这次运行的版本没有测量它。</translation>
    </message>
    <message>
        <source>What t holds beyond what it predicts. In all, I(X;T) is %1.</source>
        <translation>t 在它所预测的内容之外保存的信息。I(X;T) 总共是 %1。</translation>
    </message>
    <message>
        <source>At least this much, by the full audit.</source>
        <translation>据完整审计，至少有这么多。</translation>
    </message>
    <message>
        <source>A quick estimate, which finds only a part.</source>
        <translation>快速估计，只能找到一部分。</translation>
    </message>
</context>
<context>
    <name>disenib::TermLabel</name>
    <message>
        <source>Glossary</source>
        <translation>术语表</translation>
    </message>
</context>
<context>
    <name>disenib::TimelineBar</name>
    <message>
        <source>Live</source>
        <translation>实时</translation>
    </message>
    <message>
        <source>Fork from here</source>
        <translation>从这里分叉</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Viewing step %1</source>
        <translation>正在查看第 %1 步</translation>
    </message>
    <message>
        <source>This run keeps no past. Press Train to make one that does.</source>
        <translation>此运行没有历史。按“训练”可得到有历史的运行。</translation>
    </message>
    <message>
        <source>Train first: there is no past yet.</source>
        <translation>请先训练：现在还没有历史。</translation>
    </message>
    <message>
        <source>Replay the training.</source>
        <translation>回放训练过程。</translation>
    </message>
    <message>
        <source>Drag to see the model as it was. Training goes on undisturbed.</source>
        <translation>拖动可查看模型过去的样子。训练不受影响。</translation>
    </message>
    <message>
        <source>Return to the latest model.</source>
        <translation>回到最新的模型。</translation>
    </message>
    <message>
        <source>You are looking at the latest model.</source>
        <translation>你正在查看最新的模型。</translation>
    </message>
    <message>
        <source>Continue from this moment with other settings, beside the original&apos;s curves.</source>
        <translation>从此刻起换用其他设置继续，并与原来的曲线对照。</translation>
    </message>
    <message>
        <source>First drag the timeline back to a moment.</source>
        <translation>请先把时间轴拖回某个时刻。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Latest, step %1</source>
        <translation>最新，第 %1 步</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
</context>
<context>
    <name>disenib::TrainingPlot</name>
    <message>
        <source>%1 set to %2</source>
        <translation>%1设为 %2</translation>
    </message>
    <message>
        <source>indep. %1</source>
        <translation>独立性 %1</translation>
    </message>
    <message>
        <source>pred. %1</source>
        <translation>预测 %1</translation>
    </message>
    <message>
        <source>recon. %1</source>
        <translation>重建 %1</translation>
    </message>
    <message>
        <source>rate %1</source>
        <translation>学习率 %1</translation>
    </message>
    <message>
        <source>more</source>
        <translation>延长</translation>
    </message>
    <message>
        <source>step</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>I(T;Y)</source>
        <translation>I(T;Y)</translation>
    </message>
    <message>
        <source>I(X;T)</source>
        <translation>I(X;T)</translation>
    </message>
    <message>
        <source>H(Y)</source>
        <translation>H(Y)</translation>
    </message>
    <message>
        <source>fork</source>
        <translation>分叉</translation>
    </message>
    <message>
        <source>Forked here; the faint curves are the original</source>
        <translation>在此分叉；淡色曲线是原来的运行</translation>
    </message>
    <message>
        <source>MSE</source>
        <translation>均方误差</translation>
    </message>
    <message>
        <source>exported</source>
        <translation>导出的</translation>
    </message>
    <message>
        <source>error</source>
        <translation>误差</translation>
    </message>
    <message>
        <source>From here on: %1</source>
        <translation>从这里起：%1</translation>
    </message>
    <message>
        <source>critic says</source>
        <translation>判别器自报</translation>
    </message>
    <message>
        <source>I(S;T) ≈</source>
        <translation>I(S;T) ≈</translation>
    </message>
    <message>
        <source>I(S;Y)</source>
        <translation>I(S;Y)</translation>
    </message>
    <message>
        <source>I(S;T) ≥</source>
        <translation>I(S;T) ≥</translation>
    </message>
    <message>
        <source>ceiling</source>
        <translation>上限</translation>
    </message>
</context>
<context>
    <name>disenib::TransportBar</name>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>单步</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Start again from step 0, with the current settings.</source>
        <translation>用当前设置从第 0 步重新开始。</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Slows training for a class. It does not change what is learned.</source>
        <translation>放慢训练以便课堂观看。不影响学到的结果。</translation>
    </message>
    <message>
        <source>Full speed</source>
        <translation>全速</translation>
    </message>
    <message>
        <source>%1 steps a second</source>
        <translation>每秒 %1 步</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Stop after this step.</source>
        <translation>在这一步之后停止。</translation>
    </message>
    <message>
        <source>Start a fresh run with these settings.</source>
        <translation>用这些设置开始新的运行。</translation>
    </message>
    <message>
        <source>Train more</source>
        <translation>继续训练</translation>
    </message>
    <message>
        <source>Add half as many steps again, starting at the full learning rate.</source>
        <translation>再增加一半的步数，从完整的学习率开始。</translation>
    </message>
    <message>
        <source>Go on training.</source>
        <translation>接着训练。</translation>
    </message>
    <message>
        <source>Data: %1 (not found)</source>
        <translation>数据：%1（未找到）</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>No run. Choose data, or open a run.</source>
        <translation>没有运行。请选择数据，或打开一次运行。</translation>
    </message>
    <message>
        <source>step %1 of %2</source>
        <translation>第 %1 步，共 %2 步</translation>
    </message>
    <message>
        <source>Saving, %1</source>
        <translation>正在保存，%1</translation>
    </message>
    <message>
        <source>Replaying to the fork at step %1, %2</source>
        <translation>正在重放到第 %1 步的分叉点，%2</translation>
    </message>
    <message>
        <source>Training, %1</source>
        <translation>正在训练，%1</translation>
    </message>
    <message>
        <source>Finished %1 steps.</source>
        <translation>已完成 %1 步。</translation>
    </message>
    <message>
        <source>Forked at %1. Change a setting, then Train.</source>
        <translation>已分叉：%1。请更改设置，然后训练。</translation>
    </message>
    <message>
        <source>Ready. Its %1 steps will take about %2.</source>
        <translation>就绪。%1 步约需 %2。</translation>
    </message>
    <message>
        <source>Ready, %1</source>
        <translation>就绪，%1</translation>
    </message>
    <message>
        <source>Paused, %1</source>
        <translation>已暂停，%1</translation>
    </message>
    <message>
        <source>%1
%2 to train on, %3 held out.</source>
        <translation>%1
%2 个用于训练，%3 个留出。</translation>
    </message>
    <message>
        <source>Colour agreement</source>
        <translation>颜色一致率</translation>
    </message>
    <message>
        <source>The share of the training digits that get their class&apos;s own colour. Choosing one starts a fresh run.</source>
        <translation>染上本类颜色的训练数字所占的比例。选择一个值会开始新的运行。</translation>
    </message>
    <message>
        <source>Agreement %1</source>
        <translation>一致率 %1</translation>
    </message>
    <message>
        <source>Recorded run</source>
        <translation>录制的运行</translation>
    </message>
    <message>
        <source>A small copy of a run</source>
        <translation>运行的精简副本</translation>
    </message>
    <message>
        <source>%1 left, step %2</source>
        <translation>还剩 %1，第 %2 步</translation>
    </message>
    <message>
        <source>Measuring, after %1 steps…</source>
        <translation>已训练 %1 步，正在测量…</translation>
    </message>
</context>
<context>
    <name>disenib::WindowContent</name>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Training</source>
        <translation>训练(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>课程(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Open a Lesson File…</source>
        <translation>打开课程文件(&amp;O)…</translation>
    </message>
    <message>
        <source>Open a lesson</source>
        <translation>打开课程</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Projector Mode</source>
        <translation>投影模式(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Fill the Window With</source>
        <translation>充满窗口(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Back to All Panels, or Leave Projector Mode</source>
        <translation>返回全部面板，或退出投影模式(&amp;B)</translation>
    </message>
    <message>
        <source>Information in B&amp;its</source>
        <translation>信息量以比特计(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Colours</source>
        <translation>配色(&amp;C)</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言 Language(&amp;L)</translation>
    </message>
</context>
</TS>
