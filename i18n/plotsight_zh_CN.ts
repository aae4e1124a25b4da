<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN"><context>
    <name>BandCheck</name>
    <message>
        <location filename="../plugin/study/band_check.py" line="111" />
        <source>Fix…</source>
        <translation>修正…</translation>
    </message>
    <message>
        <location filename="../plugin/study/band_check.py" line="111" />
        <source>Change…</source>
        <translation>更改…</translation>
    </message>
    <message>
        <location filename="../plugin/study/band_check.py" line="112" />
        <source>Set the band order, scale or unit of these images.</source>
        <translation>设置这些影像的波段顺序、比例系数或单位。</translation>
    </message>
    <message>
        <location filename="../plugin/study/band_check.py" line="121" />
        <source>not checked yet</source>
        <translation>尚未检查</translation>
    </message>
    <message>
        <location filename="../plugin/study/band_check.py" line="126" />
        <source>{} bands, {} to {}</source>
        <translation>{} 个波段，{} 至 {}</translation>
    </message>
</context><context>
    <name>CalibrationPage</name>
    <message>
        <location filename="../plugin/dock/calibration_page.py" line="65" />
        <source>Calibrate</source>
        <translation>校准</translation>
    </message>
    <message>
        <location filename="../plugin/dock/calibration_page.py" line="66" />
        <source>Fit a model, and test it on plots that it has not seen. This takes minutes.</source>
        <translation>拟合模型，并用未参与拟合的小区检验。需要几分钟。</translation>
    </message>
    <message>
        <location filename="../plugin/dock/calibration_page.py" line="69" />
        <source>Models in use</source>
        <translation>使用中的模型</translation>
    </message>
    <message>
        <location filename="../plugin/dock/calibration_page.py" line="73" />
        <source>Harvest or score 10 plots or more, and get the rest in your own scale.</source>
        <translation>对至少 10 个小区测产或评分，即可按您的标准得到其余小区的结果。</translation>
    </message>
    <message>
        <location filename="../plugin/dock/calibration_page.py" line="149" />
        <source>No plot is scored yet. Score some under Score.</source>
        <translation>尚无已评分的小区。请先在“评分”页评分。</translation>
    </message>
    <message>
        <location filename="../plugin/dock/calibration_page.py" line="153" />
        <source>There are no examples yet. Choose their layer, or draw some.</source>
        <translation>尚无样本。请选择样本图层，或绘制一些样本。</translation>
    </message>
    <message>
        <location filename="../plugin/dock/calibration_page.py" line="157" />
        <source>Choose the column of your notes. A field book can be added under Plots.</source>
        <translation>请选择调查数据所在的列。可在“小区”页添加田间记载表。</translation>
    </message>
    <message>
        <location filename="../plugin/dock/calibration_page.py" line="177" />
        <source>The model is fitted. Read its validation under Calibrate, then apply it.</source>
        <translation>模型已拟合。请在“校准”页查看验证结果，然后应用。</translation>
    </message>
    <message>
        <location filename="../plugin/dock/calibration_page.py" line="185" />
        <source>Calibrate lodging and yield again: they build on the health model.</source>
        <translation>请重新校准倒伏和产量：它们以健康模型为基础。</translation>
    </message>
    <message>
        <location filename="../plugin/dock/calibration_page.py" line="201" />
        <source>Draw two or more patches of each class; a right click ends one.</source>
        <translation>每个类别至少绘制两个样区；单击右键结束一个样区。</translation>
    </message>
    <message>
        <location filename="../plugin/dock/calibration_page.py" line="206" />
        <source>Yield</source>
        <translation>产量</translation>
    </message>
    <message>
        <location filename="../plugin/dock/calibration_page.py" line="206" />
        <source>Lodging</source>
        <translation>倒伏</translation>
    </message>
    <message>
        <location filename="../plugin/dock/calibration_page.py" line="206" />
        <source>Health</source>
        <translation>健康</translation>
    </message>
    <message>
        <location filename="../plugin/dock/calibration_page.py" line="207" />
        <source>What the model is to predict.</source>
        <translation>模型要预测的内容。</translation>
    </message>
    <message>
        <location filename="../plugin/dock/calibration_page.py" line="209" />
        <source>Where your notes are.</source>
        <translation>调查数据所在的位置。</translation>
    </message>
    <message>
        <location filename="../plugin/dock/calibration_page.py" line="211" />
        <source>Patches that you drew, each with its class.</source>
        <translation>您绘制的样区，各自标有类别。</translation>
    </message>
    <message>
        <location filename="../plugin/dock/calibration_page.py" line="215" />
        <source>Draw examples on a new layer</source>
        <translation>在新图层上绘制样本</translation>
    </message>
    <message>
        <location filename="../plugin/dock/calibration_page.py" line="219" />
        <source>Your notes. A blank is unknown.</source>
        <translation>您的调查数据。空白表示未知。</translation>
    </message>
    <message>
        <location filename="../plugin/dock/calibration_page.py" line="221" />
        <source>Such as t/ha</source>
        <translation>例如 t/ha</translation>
    </message>
    <message>
        <location filename="../plugin/dock/calibration_page.py" line="222" />
        <source>The unit of your yields. Nothing is converted.</source>
        <translation>产量的单位。不做任何换算。</translation>
    </message>
    <message>
        <location filename="../plugin/dock/calibration_page.py" line="223" />
        <source>Tell from the scores</source>
        <translation>根据评分判断</translation>
    </message>
    <message>
        <location filename="../plugin/dock/calibration_page.py" line="224" />
        <source>Such as 1-9, 1/3/5/7 or percent. Higher is worse.</source>
        <translation>例如 1-9、1/3/5/7 或 percent（百分比）。数值越大越严重。</translation>
    </message>
    <message>
        <location filename="../plugin/dock/calibration_page.py" line="225" />
        <source>The flight that your notes describe.</source>
        <translation>调查数据对应的航次。</translation>
    </message>
    <message>
        <location filename="../plugin/dock/calibration_page.py" line="228" />
        <source>Predict</source>
        <translation>预测</translation>
    </message>
    <message>
        <location filename="../plugin/dock/calibration_page.py" line="229" />
        <source>From</source>
        <translation>来源</translation>
    </message>
    <message>
        <location filename="../plugin/dock/calibration_page.py" line="230" />
        <source>Examples</source>
        <translation>样本</translation>
    </message>
    <message>
        <location filename="../plugin/dock/calibration_page.py" line="231" />
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <location filename="../plugin/dock/calibration_page.py" line="232" />
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <location filename="../plugin/dock/calibration_page.py" line="233" />
        <source>Scale</source>
        <translation>分级标准</translation>
    </message>
    <message>
        <location filename="../plugin/dock/calibration_page.py" line="234" />
        <source>Flight</source>
        <translation>航次</translation>
    </message>
    <message>
        <location filename="../plugin/dock/calibration_page.py" line="243" />
        <source>The field book or plot layer</source>
        <translation>田间记载表或小区图层</translation>
    </message>
    <message>
        <location filename="../plugin/dock/calibration_page.py" line="245" />
        <source>My scores under Score</source>
        <translation>我在“评分”页的评分</translation>
    </message>
    <message>
        <location filename="../plugin/dock/calibration_page.py" line="247" />
        <source>Examples drawn on the map</source>
        <translation>在地图上绘制的样本</translation>
    </message>
    <message>
        <location filename="../plugin/dock/calibration_page.py" line="273" />
        <source>The last before ripening</source>
        <translation>成熟期前最后一次</translation>
    </message>
</context><context>
    <name>CommandRunner</name>
    <message>
        <location filename="../plugin/dock/command_runner.py" line="44" />
        <source>Hide this message</source>
        <translation>隐藏此消息</translation>
    </message>
    <message>
        <location filename="../plugin/dock/command_runner.py" line="47" />
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <location filename="../plugin/dock/command_runner.py" line="47" />
        <source>Stop. Earlier results stay as they are.</source>
        <translation>停止。先前的结果保持不变。</translation>
    </message>
    <message>
        <location filename="../plugin/dock/command_runner.py" line="75" />
        <source>{}: {}. Choose another folder, or close what has it open.</source>
        <translation>{}：{}。请选择其他文件夹，或关闭正在占用它的程序。</translation>
    </message>
    <message>
        <location filename="../plugin/dock/command_runner.py" line="112" />
        <source>Starting</source>
        <translation>正在启动</translation>
    </message>
    <message>
        <location filename="../plugin/dock/command_runner.py" line="158" />
        <source>it was cancelled</source>
        <translation>操作已取消</translation>
    </message>
    <message>
        <location filename="../plugin/dock/command_runner.py" line="160" />
        <source>A layer could not be copied: {}. Try again.</source>
        <translation>无法复制某个图层：{}。请重试。</translation>
    </message>
    <message>
        <location filename="../plugin/dock/command_runner.py" line="182" />
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
</context><context>
    <name>Dock</name>
    <message>
        <location filename="../plugin/dock/dock_widget.py" line="83" />
        <source>Flights</source>
        <translation>航次</translation>
    </message>
    <message>
        <location filename="../plugin/dock/dock_widget.py" line="83" />
        <source>First, add your mosaics</source>
        <translation>首先添加正射影像</translation>
    </message>
    <message>
        <location filename="../plugin/dock/dock_widget.py" line="86" />
        <source>Plots</source>
        <translation>小区</translation>
    </message>
    <message>
        <location filename="../plugin/dock/dock_widget.py" line="87" />
        <source>Then choose or draw the plots, and run</source>
        <translation>然后选择或绘制小区，再运行</translation>
    </message>
    <message>
        <location filename="../plugin/dock/dock_widget.py" line="89" />
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <location filename="../plugin/dock/dock_widget.py" line="89" />
        <source>Inspect plots, and write a report</source>
        <translation>查看小区并生成报告</translation>
    </message>
    <message>
        <location filename="../plugin/dock/dock_widget.py" line="90" />
        <source>Score</source>
        <translation>评分</translation>
    </message>
    <message>
        <location filename="../plugin/dock/dock_widget.py" line="90" />
        <source>Score lodging on the plots' pictures</source>
        <translation>根据小区图片为倒伏评分</translation>
    </message>
    <message>
        <location filename="../plugin/dock/dock_widget.py" line="91" />
        <source>Calibrate</source>
        <translation>校准</translation>
    </message>
    <message>
        <location filename="../plugin/dock/dock_widget.py" line="91" />
        <source>Get results in your own scale</source>
        <translation>按您自己的标准得到结果</translation>
    </message>
    <message>
        <location filename="../plugin/dock/dock_widget.py" line="92" />
        <source>Settings: the engine and the results folder</source>
        <translation>设置：引擎和结果文件夹</translation>
    </message>
    <message>
        <location filename="../plugin/dock/dock_widget.py" line="106" />
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <location filename="../plugin/dock/dock_widget.py" line="107" />
        <source>Map health, lodging and yield for these plots.</source>
        <translation>为这些小区生成健康、倒伏和产量图。</translation>
    </message>
    <message>
        <location filename="../plugin/dock/dock_widget.py" line="112" />
        <source>Try the demo</source>
        <translation>试用演示</translation>
    </message>
    <message>
        <location filename="../plugin/dock/dock_widget.py" line="113" />
        <source>Simulate a small wheat trial, and run it.</source>
        <translation>模拟一个小型小麦试验并运行。</translation>
    </message>
    <message>
        <location filename="../plugin/dock/dock_widget.py" line="159" />
        <source>Calibration needs more packages. It starts once they are installed.</source>
        <translation>校准需要更多软件包，安装完成后即开始。</translation>
    </message>
    <message>
        <location filename="../plugin/dock/dock_widget.py" line="162" />
        <source>Install the engine first. PlotSight then goes on by itself.</source>
        <translation>请先安装引擎，之后 PlotSight 会自动继续。</translation>
    </message>
    <message>
        <location filename="../plugin/dock/dock_widget.py" line="172" />
        <source>The engine is ready.</source>
        <translation>引擎已就绪。</translation>
    </message>
    <message>
        <location filename="../plugin/dock/dock_widget.py" line="191" />
        <source>PlotSight (reading files…)</source>
        <translation>PlotSight（正在读取文件…）</translation>
    </message>
    <message>
        <location filename="../plugin/dock/dock_widget.py" line="224" />
        <source>Simulated demo</source>
        <translation>模拟演示</translation>
    </message>
</context><context>
    <name>Engine</name>
    <message>
        <location filename="../engine_messages.py" line="1" />
        <source>No fault was found.</source>
        <comment>all_checks_passed</comment>
        <translation>未发现故障。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="2" />
        <source>{study}: all its flights are after harvest. Add an earlier flight.</source>
        <comment>all_flights_after_harvest</comment>
        <translation>{study}：所有航次都在收获之后。请添加更早的航次。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="3" />
        <source>{path}: in column {column}, the separator in {value} could be a thousands or a decimal separator. Write numbers with a decimal point and no thousands separator.</source>
        <comment>ambiguous_number_separator</comment>
        <translation>{path}：{column} 列中，{value} 的分隔符既可能是千位分隔符，也可能是小数点。请使用小数点，不要使用千位分隔符。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="4" />
        <source>Lodging and yield</source>
        <comment>assessing_season</comment>
        <translation>倒伏与产量</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="5" />
        <source>{path}: has {band_count} bands besides alpha, but the study lists {listed_count}. List every band in file order; "skip" excludes a band.</source>
        <comment>band_count_mismatch</comment>
        <translation>{path}：除 alpha 外有 {band_count} 个波段，但研究列出了 {listed_count} 个。请按文件顺序列出所有波段；"skip" 可排除波段。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="6" />
        <source>{path}: has another extent or coordinate system than {reference_path}. The files of one layer must be bands of one image. Export them together, or merge tiles into a mosaic first.</source>
        <comment>band_files_extent_mismatch</comment>
        <translation>{path}：范围或坐标系与 {reference_path} 不同。同一图层的文件必须是同一影像的波段。请一并导出，或先将分块镶嵌。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="7" />
        <source>{path}: its bands are read as {bands}. Under bands, name each spectral band once, or give wavelengths; "skip" excludes a band.</source>
        <comment>band_names_invalid</comment>
        <translation>{path}：波段被读取为 {bands}。请在 bands 中将每个光谱波段列出一次，或给出波长；"skip" 可排除波段。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="8" />
        <source>{path}: the band order {bands} is implausible, because {reason}. Correct the order. If it is correct, set trust_bands = true in a study file.</source>
        <comment>band_order_implausible</comment>
        <translation>{path}：波段顺序 {bands} 不合理，因为{reason}。请更正顺序。若顺序无误，请在研究文件中设置 trust_bands = true。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="9" />
        <source>{path}: its red and NIR bands are misaligned by about {shift_pixels:.0f} pixels, which distorts indices and canopy edges. Align the bands in your photogrammetry software.</source>
        <comment>bands_misaligned</comment>
        <translation>{path}：红光与近红外波段错位约 {shift_pixels:.0f} 个像元，会使指数和冠层边缘失真。请在摄影测量软件中配准波段。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="10" />
        <source>{path}: no metadata identifies its {band_count} bands, and the order differs between cameras. Give the band order (bands, in a study file) as names such as blue, green, red, red_edge, nir, or as wavelengths in nm.</source>
        <comment>bands_unnamed</comment>
        <translation>{path}：没有元数据标识其 {band_count} 个波段，且各相机的顺序不同。请用 blue, green, red, red_edge, nir 等名称或波长（nm）给出波段顺序（研究文件中的 bands）。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="11" />
        <source>{path}: no metadata identifies its {band_count} bands, and the order differs between cameras. Give the band order (bands, in a study file) as names such as blue, green, red, red_edge, nir, or as wavelengths in nm, or name the camera. These cameras are consistent with its pixels: {cameras}.</source>
        <comment>bands_unnamed_with_candidates</comment>
        <translation>{path}：没有元数据标识其 {band_count} 个波段，且各相机的顺序不同。请用 blue, green, red, red_edge, nir 等名称或波长（nm）给出波段顺序（研究文件中的 bands），或指定相机。与其像元值相符的相机：{cameras}。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="12" />
        <source>{path}: {failed_count} of {study_count} studies failed, for the causes listed there. Correct them and repeat the command; finished studies are skipped.</source>
        <comment>batch_failed</comment>
        <translation>{path}：{study_count} 项研究中有 {failed_count} 项失败，原因见该文件。请更正后重新执行命令；已完成的研究会被跳过。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="13" />
        <source>{path}: lists the warnings of {study_count} of the studies.</source>
        <comment>batch_has_warnings</comment>
        <translation>{path}：列出了其中 {study_count} 项研究的警告。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="14" />
        <source>{completed_count} of {study_count} studies</source>
        <comment>batch_progress</comment>
        <translation>{completed_count} / {study_count} 项研究</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="15" />
        <source>Failed: {path}
  {cause}</source>
        <comment>batch_study_failed</comment>
        <translation>失败：{path}
  {cause}</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="16" />
        <source>{finished_count} finished, {skipped_count} skipped as unchanged, {failed_count} failed.</source>
        <comment>batch_summary</comment>
        <translation>{finished_count} 项完成，{skipped_count} 项因未更改而跳过，{failed_count} 项失败。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="17" />
        <source>(blank)</source>
        <comment>blank_id</comment>
        <translation>（空白）</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="18" />
        <source>{path}: {plot_count} plots have no id. Give each plot an id.</source>
        <comment>blank_plot_ids</comment>
        <translation>{path}：{plot_count} 个小区没有编号。请为每个小区编号。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="19" />
        <source>soil and straw are brighter in blue than in red, which suggests that these two are swapped</source>
        <comment>blue_and_red_swapped</comment>
        <translation>土壤和秸秆在 blue 波段比 red 波段更亮，这两个波段可能颠倒了</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="20" />
        <source>Building features</source>
        <comment>building_features</comment>
        <translation>正在构建特征</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="21" />
        <source>Only {free_gb:.1f} GB are free for the cache in {path}. Free some space, or set PLOTSIGHT_CACHE to a directory on another disk.</source>
        <comment>cache_disk_nearly_full</comment>
        <translation>{path} 中可供缓存使用的空间仅剩 {free_gb:.1f} GB。请释放空间，或将 PLOTSIGHT_CACHE 设为其他磁盘上的目录。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="22" />
        <source>{path}, {free_gb:.0f} GB free</source>
        <comment>cache_free_space</comment>
        <translation>{path}，可用 {free_gb:.0f} GB</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="23" />
        <source>Cancelled. Earlier results are unchanged.</source>
        <comment>cancelled</comment>
        <translation>已取消。先前的结果未更改。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="24" />
        <source>Cache</source>
        <comment>check_cache</comment>
        <translation>缓存</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="25" />
        <source>Compiler</source>
        <comment>check_compiler</comment>
        <translation>编译器</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="26" />
        <source>Device</source>
        <comment>check_device</comment>
        <translation>设备</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="27" />
        <source>{check}: {reason} {remedy}</source>
        <comment>check_failed</comment>
        <translation>{check}：{reason} {remedy}</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="28" />
        <source>Maps</source>
        <comment>check_maps</comment>
        <translation>地图</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="29" />
        <source>{check}: {result}</source>
        <comment>check_passed</comment>
        <translation>{check}：{result}</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="30" />
        <source>Training</source>
        <comment>check_training</comment>
        <translation>训练</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="31" />
        <source>{path}: the number of classes is {class_count} ({labels}). Give from 2 to {max_count} classes.</source>
        <comment>class_count_invalid</comment>
        <translation>{path}：类别数为 {class_count}（{labels}）。请提供 2 至 {max_count} 个类别。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="32" />
        <source>{path}: has no label value {value} to rename. Its values are {values}. Correct --classes.</source>
        <comment>class_value_not_found</comment>
        <translation>{path}：没有可重命名的标注值 {value}。现有值为 {values}。请更正 --classes。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="33" />
        <source>{path}: these classes have fewer than two labelled plots or regions on the imagery, so they cannot be both trained and validated: {classes}.</source>
        <comment>classes_too_rare</comment>
        <translation>{path}：以下类别在影像上的已标注小区或区域少于两个，无法兼顾训练和验证：{classes}。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="34" />
        <source>{path}: a cloud mask must hold 0 for clear and one other value for cloud, but this has more classes. Reclassify it, or for a Sentinel-2 SCL give bands = ["scl"].</source>
        <comment>cloud_mask_not_binary</comment>
        <translation>{path}：云掩膜须以 0 表示无云、另一个值表示有云，但此文件类别更多。请重分类；若为 Sentinel-2 SCL，请设置 bands = ["scl"]。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="35" />
        <source>{path}: the cluster could not run it ({error_type}: {reason}). Check that the scheduler and its workers are running, with this version of PlotSight.</source>
        <comment>cluster_task_failed</comment>
        <translation>{path}：集群无法运行它（{error_type}：{reason}）。请检查调度器及其工作节点是否正在运行，且使用此版本的 PlotSight。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="36" />
        <source>{path}: column {column} holds text, such as {examples}. Write numbers, and leave unknown values blank.</source>
        <comment>column_not_numeric</comment>
        <translation>{path}：{column} 列含有文本，如 {examples}。请填写数字，未知值留空。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="37" />
        <source>{path}: the cache directory is not writable. Set PLOTSIGHT_CACHE to a writable directory.</source>
        <comment>compiler_cache_not_writable</comment>
        <translation>{path}：缓存目录不可写。请将 PLOTSIGHT_CACHE 设为可写目录。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="38" />
        <source>{path}: has no coordinate system, so {raster_path} and the plots cannot be overlaid. Assign the correct coordinate system.</source>
        <comment>crs_missing_for_overlay</comment>
        <translation>{path}：没有坐标系，无法叠加 {raster_path} 与小区。请指定正确的坐标系。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="39" />
        <source>{address}: a cluster needs Dask. In PlotSight's directory, run uv pip install ".[dask]".</source>
        <comment>dask_not_installed</comment>
        <translation>{address}：集群需要 Dask。请在 PlotSight 目录中运行 uv pip install ".[dask]"。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="40" />
        <source>{path}: contains no *.jpg files. Give the data set's top-level directory.</source>
        <comment>dataset_images_missing</comment>
        <translation>{path}：不含 *.jpg 文件。请指定数据集的顶层目录。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="41" />
        <source>{path}: its day numbers cannot be aligned with the flight dates. Add sowing_date to the study, or write dates.</source>
        <comment>day_numbers_need_sowing_date</comment>
        <translation>{path}：其天数无法与航次日期对应。请在研究中添加 sowing_date，或填写日期。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="42" />
        <source>{study}: any of the columns {columns} could be the default for {option}. Name one with {option}.</source>
        <comment>default_trait_ambiguous</comment>
        <translation>{study}：{columns} 各列都可能是 {option} 的默认值。请用 {option} 指定一列。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="43" />
        <source>{path}: contains files that the demo did not write. Choose another folder.</source>
        <comment>demo_directory_not_empty</comment>
        <translation>{path}：含有并非由演示生成的文件。请选择其他文件夹。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="44" />
        <source>{device} is not used: {reason}</source>
        <comment>device_check_failed</comment>
        <translation>未使用 {device}：{reason}</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="45" />
        <source>{package} is not installed</source>
        <comment>device_package_missing</comment>
        <translation>未安装 {package}</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="46" />
        <source>The device {device} is installed but not used: {cause}. Run plotsight doctor for details.</source>
        <comment>device_skipped</comment>
        <translation>设备 {device} 已安装但未使用：{cause}。运行 plotsight doctor 可查看详情。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="47" />
        <source>The device {device} does not work: {cause}. Fix that, or run with --device auto.</source>
        <comment>device_unavailable</comment>
        <translation>设备 {device} 无法工作：{cause}。请修复，或使用 --device auto 运行。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="48" />
        <source>{path}: cannot tell which of the layers {layers} has the districts. Name it, as in "{example}".</source>
        <comment>district_layer_ambiguous</comment>
        <translation>{path}：无法判断图层 {layers} 中哪个包含行政区。请指定图层，如 "{example}"。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="49" />
        <source>{path}: does not exist. Give a layer of district outlines.</source>
        <comment>district_layer_missing</comment>
        <translation>{path}：不存在。请提供行政区边界图层。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="50" />
        <source>{path}: is not a readable vector layer. Save it as a GeoPackage.</source>
        <comment>district_layer_unreadable</comment>
        <translation>{path}：不是可读取的矢量图层。请另存为 GeoPackage。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="51" />
        <source>{path}: contains no polygons. Give a layer of district outlines.</source>
        <comment>district_layer_without_polygons</comment>
        <translation>{path}：不含多边形。请提供行政区边界图层。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="52" />
        <source>{path}: the district name {name} is reserved by the report. Rename that district.</source>
        <comment>district_name_reserved</comment>
        <translation>{path}：行政区名称 {name} 是报告的保留名称。请重命名该行政区。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="53" />
        <source>{path}: polygons that share a name are merged into one district: {districts}. If they are different districts, name them by a column of unique codes.</source>
        <comment>district_names_repeated</comment>
        <translation>{path}：同名多边形已合并为一个行政区：{districts}。若为不同的行政区，请用唯一代码列命名。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="54" />
        <source>{path}: districts overlap on {area}. That area counts for the smaller district, and not for {districts}.</source>
        <comment>districts_overlap</comment>
        <translation>{path}：行政区重叠 {area}。该面积计入较小的行政区，不计入 {districts}。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="55" />
        <source>{path}: these districts have no polygon, and are omitted: {districts}.</source>
        <comment>districts_without_polygon</comment>
        <translation>{path}：以下行政区没有多边形，已略去：{districts}。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="56" />
        <source>Drawing maps</source>
        <comment>drawing_report_maps</comment>
        <translation>正在绘制地图</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="57" />
        <source>The DSMs of these flights are excluded from lodging: {dates}. Many plots lose height in them and regain it faster than a crop can, so their heights are wrong.</source>
        <comment>dsm_heights_unreliable</comment>
        <translation>以下航次的 DSM 不用于倒伏评估：{dates}。其中许多小区的株高下降后，恢复速度超出作物所能，因此这些株高有误。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="58" />
        <source>{name}: the apparent bare soil lies {shift_m:+.2f} m from the dtm. If it is soil, the heights are off by that amount; remove the dtm.</source>
        <comment>dtm_differs_from_soil</comment>
        <translation>{name}：疑似裸土与 dtm 相差 {shift_m:+.2f} m。若确为土壤，株高就有同样的偏差；请移除 dtm。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="59" />
        <source>{name}: the apparent bare soil lies {shift_m:+.2f} m from the dtm, which was moved to match.</source>
        <comment>dtm_shifted_to_soil</comment>
        <translation>{name}：疑似裸土与 dtm 相差 {shift_m:+.2f} m，已平移 dtm 使其吻合。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="60" />
        <source>{path}: {other_path} is a model for the same task. Give only one of them.</source>
        <comment>duplicate_model_task</comment>
        <translation>{path}：{other_path} 是同一任务的模型。请只提供其中一个。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="61" />
        <source>{path}: plots {plot_ids} have several values of {trait} on one date. Keep one.</source>
        <comment>duplicate_observations</comment>
        <translation>{path}：小区 {plot_ids} 在同一日期有多个 {trait} 值。请只保留一个。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="62" />
        <source>{path}: these plot ids occur more than once: {plot_ids}. {remedy}</source>
        <comment>duplicate_plot_ids</comment>
        <translation>{path}：以下小区编号重复：{plot_ids}。{remedy}</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="63" />
        <source>{path}: holds 8-bit values, as an image does, and not elevations. Export the elevations as 32-bit floats, or give scale.</source>
        <comment>elevation_is_8_bit</comment>
        <translation>{path}：存储的是图像式的 8 位数值，而非高程。请将高程导出为 32 位浮点数，或设置 scale。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="64" />
        <source>{path}: is empty. Save the table again.</source>
        <comment>empty_table</comment>
        <translation>{path}：为空。请重新保存表格。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="65" />
        <source>Exporting the model</source>
        <comment>exporting_model</comment>
        <translation>正在导出模型</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="66" />
        <source>The crop loses greenness from {date}, and no sowing_date or harvest_date shows that it is old enough to ripen. The cause is reported as unknown, and health is that of the latest flight. If the crop is ripening, set those dates, or set that flight's stage to ripening.</source>
        <comment>fading_cause_unknown</comment>
        <translation>作物自 {date} 起褪绿，但没有 sowing_date 或 harvest_date 表明其已到成熟期。原因记为未知，健康状况取自最近的航次。若作物正在成熟，请设置这些日期，或将该航次的 stage 设为 ripening。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="67" />
        <source>{cause} {path} still contains the results of an earlier run.</source>
        <comment>failed_with_earlier_results</comment>
        <translation>{cause} {path} 中仍是先前运行的结果。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="68" />
        <source>Field {plot_id}, {date}: {zones}</source>
        <comment>field_zones_summary</comment>
        <translation>田块 {plot_id}，{date}：{zones}</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="69" />
        <source>{path}: {reason}. Check that the output directory and the cache are writable and have free space, and that no other program has their files open.</source>
        <comment>file_system_error</comment>
        <translation>{path}：{reason}。请检查输出目录和缓存是否可写、空间是否充足，且其中的文件未被其他程序打开。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="70" />
        <source>Finding zones</source>
        <comment>finding_zones</comment>
        <translation>正在划分分区</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="71" />
        <source>{path}: not used on {date}, because {reason}. That flight has the built-in classes.</source>
        <comment>fine_tuned_model_skipped_flight</comment>
        <translation>{path}：未用于 {date}，因为{reason}。该航次使用内置类别。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="72" />
        <source>{path}: the model is hardly better than guessing. Check the labels and their date, or add more labels.</source>
        <comment>fine_tuned_model_weak</comment>
        <translation>{path}：模型与随机猜测相差无几。请检查标注及其日期，或增加标注。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="73" />
        <source>it needs a band at {wavelength_nm:.0f} nm</source>
        <comment>fine_tuning_needs_band</comment>
        <translation>它需要 {wavelength_nm:.0f} nm 波段</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="74" />
        <source>it was trained on reflectance</source>
        <comment>fine_tuning_needs_reflectance</comment>
        <translation>它是用反射率训练的</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="75" />
        <source>it needs {sensor} imagery</source>
        <comment>fine_tuning_needs_sensor</comment>
        <translation>它需要 {sensor} 影像</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="76" />
        <source>it was trained on values of unknown scale</source>
        <comment>fine_tuning_needs_unknown_scale</comment>
        <translation>它是用比例系数未知的数值训练的</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="77" />
        <source>it was trained on pixels of {expected_m:.3g} m, and these are {actual_m:.3g} m</source>
        <comment>fine_tuning_pixel_size_mismatch</comment>
        <translation>它是用 {expected_m:.3g} m 的像元训练的，而当前像元为 {actual_m:.3g} m</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="78" />
        <source>Score: r {correlation:.2f}, mean absolute error {error:.3g}</source>
        <comment>fine_tuning_score_error</comment>
        <translation>评分：r {correlation:.2f}，平均绝对误差 {error:.3g}</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="79" />
        <source>Macro F1 {macro_f1:.2f} (guessing gives {chance_f1:.2f}), mean IoU {mean_iou:.2f}, accuracy {accuracy:.2f}</source>
        <comment>fine_tuning_scores</comment>
        <translation>宏平均 F1 {macro_f1:.2f}（随机猜测为 {chance_f1:.2f}），平均 IoU {mean_iou:.2f}，准确率 {accuracy:.2f}</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="80" />
        <source>Held-out scores, from {fold_count} folds of neighbouring labels:</source>
        <comment>fine_tuning_scores_heading</comment>
        <translation>留出验证指标（按相邻标注分为 {fold_count} 折）：</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="81" />
        <source>Fitting the model</source>
        <comment>fitting_model</comment>
        <translation>正在拟合模型</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="82" />
        <source>{path}: contains no valid pixels. Choose another image.</source>
        <comment>footprint_empty</comment>
        <translation>{path}：不含有效像元。请选择其他影像。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="83" />
        <source>{path}: is not from an earlier batch, and would be overwritten. Choose another output directory.</source>
        <comment>foreign_batch_summary</comment>
        <translation>{path}：并非先前批处理所生成，继续将覆盖它。请选择其他输出目录。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="84" />
        <source>{path}: is not from plotsight zones, and would be overwritten. Choose another output directory.</source>
        <comment>foreign_zones_file</comment>
        <translation>{path}：并非 plotsight zones 所生成，继续将覆盖它。请选择其他输出目录。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="85" />
        <source>Inference on the GPU failed: {detail}. Run with --device cpu.</source>
        <comment>gpu_inference_failed</comment>
        <translation>GPU 推理失败：{detail}。请使用 --device cpu 运行。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="86" />
        <source>ONNX Runtime could not load the GPU's driver or libraries</source>
        <comment>gpu_libraries_not_loaded</comment>
        <translation>ONNX Runtime 无法加载 GPU 的驱动或库</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="87" />
        <source>The GPU is out of memory. Close other programs that use it, or run with --device cpu.</source>
        <comment>gpu_out_of_memory</comment>
        <translation>GPU 显存不足。请关闭其他占用 GPU 的程序，或使用 --device cpu 运行。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="88" />
        <source>on a test image, the output of {device} differs from that of the CPU. Update the graphics driver, or run with --device cpu</source>
        <comment>gpu_output_mismatch</comment>
        <translation>在测试影像上，{device} 的输出与 CPU 不同。请更新显卡驱动，或使用 --device cpu 运行</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="89" />
        <source>ONNX Runtime could not create a session ({detail})</source>
        <comment>gpu_session_failed</comment>
        <translation>ONNX Runtime 无法创建会话（{detail}）</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="90" />
        <source>A grid needs four corners. Give x and y of each.</source>
        <comment>grid_corners_incomplete</comment>
        <translation>网格需要四个角点。请给出每个角点的 x 和 y。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="91" />
        <source>The corners do not go around a trial. Start at the first plot, go along the first range, and then on around the trial.</source>
        <comment>grid_corners_not_convex</comment>
        <translation>角点未依次环绕试验地。请从第一个小区开始，沿第一排前进，再绕试验地一周。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="92" />
        <source>The corners are not degrees of {crs}. Give longitude before latitude, or the coordinate system that they are in.</source>
        <comment>grid_corners_not_degrees</comment>
        <translation>角点不是 {crs} 的经纬度。请先写经度再写纬度，或指定角点所用的坐标系。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="93" />
        <source>The corners are over {max_distance_km} km apart. Check them and their coordinate system.</source>
        <comment>grid_corners_too_far_apart</comment>
        <translation>角点相距超过 {max_distance_km} km。请检查角点及其坐标系。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="94" />
        <source>{crs}: is not a coordinate system. Give a code such as EPSG:32633, or WKT.</source>
        <comment>grid_crs_invalid</comment>
        <translation>{crs}：不是坐标系。请提供 EPSG:32633 之类的代码或 WKT。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="95" />
        <source>{number} is not a valid plot number. Give a non-negative number of up to 15 digits.</source>
        <comment>grid_first_number_invalid</comment>
        <translation>{number} 不是有效的小区编号。请提供不超过 15 位的非负数。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="96" />
        <source>Alleys and the buffer are distances. Give 0 or more metres.</source>
        <comment>grid_gap_invalid</comment>
        <translation>走道和内缩均为距离。请提供不小于 0 的米数。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="97" />
        <source>The alleys and the buffer leave no room for {row_count} rows by {range_count} ranges on {width_m:.1f} by {length_m:.1f} m. Make them smaller, or check which side has the rows.</source>
        <comment>grid_gaps_too_wide</comment>
        <translation>扣除走道和内缩后，{width_m:.1f} × {length_m:.1f} m 内容不下 {row_count} 行 × {range_count} 排。请减小它们，或检查行在哪一边。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="98" />
        <source>{row_count} rows by {range_count} ranges is not a valid grid. Give 1 to {max_count} plots.</source>
        <comment>grid_size_out_of_range</comment>
        <translation>{row_count} 行 × {range_count} 排不是有效的网格。小区数须为 1 至 {max_count}。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="99" />
        <source>{path}: these columns are field notes, not image traits, and are excluded from training: {columns}.</source>
        <comment>ground_truth_columns_excluded</comment>
        <translation>{path}：以下列是田间调查数据而非影像性状，不用于训练：{columns}。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="100" />
        <source>{path}: column {column} has several values for plots {plot_ids}. Give one value for each plot, in a field book.</source>
        <comment>ground_truth_varies_by_date</comment>
        <translation>{path}：{column} 列中小区 {plot_ids} 有多个值。请在田间记载表中为每个小区提供一个值。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="101" />
        <source>It cannot be determined whether the crop is ripening, so the cause of its yellow and brown parts is unknown. Set the flight's stage to green or ripening.</source>
        <comment>growth_stage_unknown</comment>
        <translation>无法判断作物是否正在成熟，因此黄色和褐色部分的原因未知。请将航次的 stage 设为 green 或 ripening。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="102" />
        <source>Some plots appear to be harvested from {date}. If they are lodged instead, set harvest_date in the study.</source>
        <comment>harvest_detected</comment>
        <translation>部分小区似乎自 {date} 起已收获。若实为倒伏，请在研究中设置 harvest_date。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="103" />
        <source>{model}: is compatible with no flight of {study}, because {reason}. Train a model on this imagery, or omit the model.</source>
        <comment>health_model_fits_no_flight</comment>
        <translation>{model}：与 {study} 的所有航次均不兼容，因为{reason}。请用此影像训练模型，或不使用该模型。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="104" />
        <source>The health model was fitted at another growth stage than that of {dates}. Those flights have the built-in classes.</source>
        <comment>health_model_stage_mismatch</comment>
        <translation>健康模型拟合时的生育期与 {dates} 不同。这些航次使用内置类别。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="105" />
        <source>{path}: its coordinate system is in feet, and it does not state the unit of its heights. Set unit to "ft" or "m".</source>
        <comment>height_unit_unknown</comment>
        <translation>{path}：坐标系以英尺为单位，且未注明高度单位。请将 unit 设为 "ft" 或 "m"。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="106" />
        <source>On {dates}, the alleys run through the plot outlines, and the crop is up to {offset_fraction:.0%} of a side off centre. Align the imagery and the plots, or their traits will include soil and neighbouring plots.</source>
        <comment>imagery_shifted_against_plots</comment>
        <translation>在 {dates}，走道穿过小区边界，作物偏离中心最多达边长的 {offset_fraction:.0%}。请配准影像与小区，否则性状会混入土壤和相邻小区。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="107" />
        <source>On {dates}, green plots have an implausible reflectance: NIR under {min_nir:g} or over {max_nir:g}, no red, or red edge under green. Check the calibration, and do not compare these dates with others.</source>
        <comment>implausible_canopy_reflectance</comment>
        <translation>在 {dates}，绿色小区的反射率不合理：近红外低于 {min_nir:g} 或高于 {max_nir:g}、红光为零，或红边低于绿光。请检查辐射定标，且不要将这些日期与其他日期比较。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="108" />
        <source>{path}: is itself a model from 'train {task}', so it cannot be an input. Remove it from --model.</source>
        <comment>input_model_has_same_task</comment>
        <translation>{path}：本身就是 'train {task}' 生成的模型，不能作为输入。请从 --model 中移除。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="109" />
        <source>{path}: does not exist. Check the name.</source>
        <comment>inspected_file_not_found</comment>
        <translation>{path}：不存在。请检查名称。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="110" />
        <source>Install Microsoft's latest Visual C++ Redistributable (x64), and try again.</source>
        <comment>install_visual_cpp_runtime</comment>
        <translation>请安装 Microsoft 最新的 Visual C++ Redistributable (x64)，然后重试。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="111" />
        <source>{path}: {problems}</source>
        <comment>invalid_study</comment>
        <translation>{path}：{problems}</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="112" />
        <source>{path}: cannot list {count} plots. Give a count of 1 or more.</source>
        <comment>invalid_suggestion_count</comment>
        <translation>{path}：无法列出 {count} 个小区。数量须不小于 1。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="113" />
        <source>{first}{separator}{second}</source>
        <comment>joined</comment>
        <translation>{first}{separator}{second}</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="114" />
        <source>{path}: either this layer or the imagery has no coordinate system. Assign the missing one.</source>
        <comment>label_polygons_crs_missing</comment>
        <translation>{path}：此图层或影像没有坐标系。请指定缺少的坐标系。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="115" />
        <source>{path}: the label files mix polygons and masks. Give polygons for all studies, or masks for all.</source>
        <comment>label_types_mixed</comment>
        <translation>{path}：标注文件混用了多边形和掩膜。所有研究请统一使用多边形或掩膜。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="116" />
        <source>{path}: the labelled flights have no colour or spectral sensor in common. Train a model for each sensor.</source>
        <comment>labeled_flights_share_no_sensor</comment>
        <translation>{path}：已标注的航次没有共同的彩色或光谱传感器。请为每种传感器各训练一个模型。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="117" />
        <source>{path}: all labels are blank. Fill in the label column.</source>
        <comment>labels_all_blank</comment>
        <translation>{path}：所有标注均为空。请填写标注列。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="118" />
        <source>{path}: the number of label files ({label_file_count}) differs from the number of studies ({study_count}). Give --labels once for each study, in the same order.</source>
        <comment>labels_count_mismatch</comment>
        <translation>{path}：标注文件数（{label_file_count}）与研究数（{study_count}）不同。请按相同顺序为每项研究各指定一次 --labels。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="119" />
        <source>{path}: does not exist. Give a polygon layer or a mask.</source>
        <comment>labels_file_not_found</comment>
        <translation>{path}：不存在。请提供多边形图层或掩膜。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="120" />
        <source>{path}: these labels are not plain numbers and are excluded: {values}.</source>
        <comment>labels_not_numeric</comment>
        <translation>{path}：以下标注不是纯数字，已排除：{values}。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="121" />
        <source>{path}: no label overlaps the imagery of {date}. Check that the file belongs to this site and has the right coordinate system.</source>
        <comment>labels_outside_imagery</comment>
        <translation>{path}：没有标注与 {date} 的影像重叠。请检查文件是否属于此地点、坐标系是否正确。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="122" />
        <source>{path}: no class column was given. Name it with --target.</source>
        <comment>labels_target_missing</comment>
        <translation>{path}：未指定类别列。请用 --target 指定。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="123" />
        <source>{name}: lacks a red or NIR band, so plants cannot be separated from soil. If it is a colour image, list it as rgb.</source>
        <comment>layer_lacks_red_or_nir</comment>
        <translation>{name}：缺少红光或近红外波段，无法区分植株与土壤。若为彩色影像，请将其列为 rgb。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="124" />
        <source>Loading the libraries</source>
        <comment>loading_libraries</comment>
        <translation>正在加载库</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="125" />
        <source>{path}: column {column} seems to be in another unit than the model's. The predictions are in the unit of that column, regardless of their label.</source>
        <comment>local_yield_unit_mismatch</comment>
        <translation>{path}：{column} 列的单位似乎与模型不同。无论标示为何，预测值均采用该列的单位。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="126" />
        <source>--scale {scale}: is not a valid scale. Write it from upright to flat, like 1-5, 0-9, 1/3/5/7 or percent.</source>
        <comment>lodging_scale_invalid</comment>
        <translation>--scale {scale}：不是有效的分级标准。请按从直立到平伏的顺序书写，如 1-5、0-9、1/3/5/7 或 percent。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="127" />
        <source>{paths}: column {column} seems to be on several scales ({scales}). Convert the scores, or name one scale with --scale.</source>
        <comment>lodging_scales_differ</comment>
        <translation>{paths}：{column} 列似乎使用了多种分级标准（{scales}）。请换算评分，或用 --scale 指定一种。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="128" />
        <source>{path}: column {column} holds values from 0 to 1. Write them as percent, from 0 to 100.</source>
        <comment>lodging_scores_are_fractions</comment>
        <translation>{path}：{column} 列是 0 至 1 的比例。请写成 0 至 100 的百分数。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="129" />
        <source>{path}: value {value} is the class {name}, but {earlier_name} in an earlier mask. Give each class the same value in all masks.</source>
        <comment>mask_class_conflict</comment>
        <translation>{path}：值 {value} 是类别 {name}，但在先前的掩膜中是 {earlier_name}。每个类别在所有掩膜中须使用相同的值。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="130" />
        <source>{path}: either this mask or the imagery has no coordinate system, and their sizes differ. Georeference the mask, or save it at the image's size.</source>
        <comment>mask_crs_missing</comment>
        <translation>{path}：此掩膜或影像没有坐标系，且两者尺寸不同。请对掩膜进行地理配准，或按影像尺寸保存。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="131" />
        <source>{path}: is a colour image. Save the mask as one band of class numbers.</source>
        <comment>mask_is_color</comment>
        <translation>{path}：是彩色影像。请将掩膜保存为类别编号的单波段文件。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="132" />
        <source>{path}: has more than {max_count} distinct values, so it is not a class mask. Save the mask without smoothing, and not as JPEG.</source>
        <comment>mask_too_many_values</comment>
        <translation>{path}：不同的值超过 {max_count} 个，不是类别掩膜。保存掩膜时请勿平滑，也不要存为 JPEG。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="133" />
        <source>{paths}: the method {method} needs {requirement}. Add that, or choose another method.</source>
        <comment>method_input_missing</comment>
        <translation>{paths}：方法 {method} 需要{requirement}。请补充，或选择其他方法。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="134" />
        <source>a greenness index, such as NDVI</source>
        <comment>method_needs_greenness</comment>
        <translation>NDVI 等绿度指数</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="135" />
        <source>colour imagery, or red and NIR bands, in every study</source>
        <comment>method_needs_imagery</comment>
        <translation>每项研究都有彩色影像，或红光和近红外波段</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="136" />
        <source>three or more spectral bands as reflectance</source>
        <comment>method_needs_reflectance_bands</comment>
        <translation>至少三个以反射率表示的光谱波段</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="137" />
        <source>spectral bands</source>
        <comment>method_needs_spectral_bands</comment>
        <translation>光谱波段</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="138" />
        <source>{path}: the field {key} of its model card is invalid. Copy or train the model again.</source>
        <comment>model_card_field_invalid</comment>
        <translation>{path}：模型卡的 {key} 字段无效。请重新复制或训练模型。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="139" />
        <source>{path}: the classes in its model card are invalid. Train the model again.</source>
        <comment>model_classes_invalid</comment>
        <translation>{path}：模型卡中的类别无效。请重新训练模型。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="140" />
        <source>{path}: its fit.json is missing or invalid. Copy or train the model again.</source>
        <comment>model_fit_file_invalid</comment>
        <translation>{path}：fit.json 缺失或无效。请重新复制或训练模型。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="141" />
        <source>{path}: its ONNX graph {graph} is missing, damaged or incompatible. Copy or train the model again.</source>
        <comment>model_graph_invalid</comment>
        <translation>{path}：ONNX 计算图 {graph} 缺失、损坏或不兼容。请重新复制或训练模型。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="142" />
        <source>{study}: has no {sensor} imagery that shows the crop, and the model needs it. Add that imagery, or fit a model on this study.</source>
        <comment>model_imagery_missing</comment>
        <translation>{study}：没有拍到作物的 {sensor} 影像，而模型需要它。请添加该影像，或用此研究拟合模型。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="143" />
        <source>it needs imagery</source>
        <comment>model_needs_any_imagery</comment>
        <translation>它需要影像</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="144" />
        <source>{model}: relies on a growth stage about {day_count:.0f} days before the first flight of {study}. Add an earlier flight, or fit the model on fewer flights with --date.</source>
        <comment>model_needs_earlier_flight</comment>
        <translation>{model}：依赖于 {study} 首个航次之前约 {day_count:.0f} 天的生育期。请添加更早的航次，或用 --date 以较少的航次拟合模型。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="145" />
        <source>{model}: relies on a growth stage about {day_count:.0f} days after the last flight of {study}. Add a later flight, or fit the model on fewer flights with --date.</source>
        <comment>model_needs_later_flight</comment>
        <translation>{model}：依赖于 {study} 最后航次之后约 {day_count:.0f} 天的生育期。请添加更晚的航次，或用 --date 以较少的航次拟合模型。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="146" />
        <source>{model}: needs the sensors {sensors}, which {study} lacks. Add them, or fit a model on this study's sensors.</source>
        <comment>model_sensors_missing</comment>
        <translation>{model}：需要传感器 {sensors}，而 {study} 没有。请添加，或用此研究的传感器拟合模型。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="147" />
        <source>{path}: its task is {task}. Give a health, lodging or yield model.</source>
        <comment>model_task_unsupported</comment>
        <translation>{path}：其任务为 {task}。请提供健康、倒伏或产量模型。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="148" />
        <source>{path}: unpacks to more than 1 GiB, the limit. Use a smaller model.</source>
        <comment>model_too_large</comment>
        <translation>{path}：解压后超过 1 GiB 的上限。请使用更小的模型。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="149" />
        <source>{model}: needs traits that {study} lacks: {traits}. Use the same bands and scale as in training, or fit a model on this study.</source>
        <comment>model_traits_missing</comment>
        <translation>{model}：需要 {study} 缺少的性状：{traits}。请使用与训练时相同的波段和比例系数，或用此研究拟合模型。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="150" />
        <source>{path}: is missing, damaged or not a PlotSight model. Give a model's ZIP file.</source>
        <comment>model_unreadable</comment>
        <translation>{path}：缺失、损坏或不是 PlotSight 模型。请提供模型的 ZIP 文件。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="151" />
        <source>{path}: has {key} {version}, and this PlotSight needs {expected_version}. Update PlotSight, or train the model again.</source>
        <comment>model_version_unsupported</comment>
        <translation>{path}：其 {key} 为 {version}，而此 PlotSight 需要 {expected_version}。请更新 PlotSight，或重新训练模型。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="152" />
        <source>{study}: the yield model needs weather with the columns {columns}. Add them under [weather], or fit the model without weather.</source>
        <comment>model_weather_missing</comment>
        <translation>{study}：产量模型需要含 {columns} 列的气象数据。请在 [weather] 下添加，或不用气象数据拟合模型。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="153" />
        <source>{module} does not load: {reason}. {remedy}</source>
        <comment>module_import_failed</comment>
        <translation>无法加载 {module}：{reason}。{remedy}</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="154" />
        <source>plants are darker in nir than in {band}</source>
        <comment>nir_darker_than_band</comment>
        <translation>植株在 nir 波段比 {band} 波段更暗</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="155" />
        <source>{path}: holds no data under the plots. Check the file, or remove it from the study.</source>
        <comment>no_data_under_plots</comment>
        <translation>{path}：在小区范围内没有数据。请检查文件，或将其从研究中移除。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="156" />
        <source>{path}: no field lies in any of its districts. Check that the layer covers this region, and that its coordinate system is correct.</source>
        <comment>no_field_in_districts</comment>
        <translation>{path}：没有田块位于其任何行政区内。请检查图层是否覆盖此区域、坐标系是否正确。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="157" />
        <source>{directory}: has no genotypes to rank. Name their column with --genotype, or under [field_book] in the study.</source>
        <comment>no_genotypes_to_rank</comment>
        <translation>{directory}：没有可排名的基因型。请用 --genotype 或在研究的 [field_book] 下指定基因型列。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="158" />
        <source>{path}: has no layer with geometry. Give a polygon layer.</source>
        <comment>no_geometry_layer</comment>
        <translation>{path}：没有含几何的图层。请提供多边形图层。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="159" />
        <source>{path}: none of its ids ({table_ids}) matches a plot of {plots_path} ({plot_ids}). Check the two id columns.</source>
        <comment>no_matching_plot_ids</comment>
        <translation>{path}：其编号（{table_ids}）与 {plots_path} 的小区（{plot_ids}）均不匹配。请检查两个编号列。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="160" />
        <source>{path}: contains no polygons. Give a layer of plot outlines.</source>
        <comment>no_plot_polygons</comment>
        <translation>{path}：不含多边形。请提供小区边界图层。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="161" />
        <source>{path}: no plot overlaps this raster. Check that it shows this site, and that it and the plots have the correct coordinate system.</source>
        <comment>no_plots_on_raster</comment>
        <translation>{path}：没有小区与此栅格重叠。请检查它是否为此地点的影像，以及它和小区的坐标系是否正确。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="162" />
        <source>{study}: its flights cannot be aligned with those of {reference}, because they share no growth stage that can be dated. Give every study a sowing_date, including the training studies.</source>
        <comment>no_shared_growth_stage</comment>
        <translation>{study}：其航次无法与 {reference} 的航次对齐，因为没有可确定日期的共同生育期。请为每项研究（包括训练研究）设置 sowing_date。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="163" />
        <source>{path}: contains no .toml file and no study.json. Name the study files.</source>
        <comment>no_study_files</comment>
        <translation>{path}：不含 .toml 文件或 study.json。请指定研究文件。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="164" />
        <source>The NVIDIA GPU is not used with CUDA: {reason}. It needs driver 580 or later, a GPU from 2018 or later, and the engine installed for CUDA.</source>
        <comment>nvidia_gpu_without_cuda</comment>
        <translation>未通过 CUDA 使用 NVIDIA GPU：{reason}。需要 580 或更高版本的驱动、2018 年或之后的 GPU，以及 CUDA 版引擎。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="165" />
        <source>The ONNX export of {model} disagrees with {library}. Install the versions in constraints.txt and train again.</source>
        <comment>onnx_export_mismatch</comment>
        <translation>{model} 的 ONNX 导出结果与 {library} 不一致。请安装 constraints.txt 中的版本后重新训练。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="166" />
        <source>onnxruntime and onnxruntime-gpu are both installed, and overwrite each other. Uninstall both, then install one.</source>
        <comment>onnx_runtime_packages_conflict</comment>
        <translation>同时安装了 onnxruntime 和 onnxruntime-gpu，两者会相互覆盖。请全部卸载后只安装一个。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="167" />
        <source>{path}: another run is writing to this folder. Wait for it, or choose another output folder.</source>
        <comment>output_directory_locked</comment>
        <translation>{path}：另一次运行正在写入此文件夹。请等待其完成，或选择其他输出文件夹。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="168" />
        <source>{path}: the worker wrote the results to another disk. Give --out on a shared disk.</source>
        <comment>output_directory_not_shared</comment>
        <translation>{path}：工作节点将结果写到了其他磁盘。请将 --out 设在共享磁盘上。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="169" />
        <source>{path}: is the name of the validation page. End the model's name in .zip.</source>
        <comment>output_is_validation_page</comment>
        <translation>{path}：是验证页面的名称。模型名称请以 .zip 结尾。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="170" />
        <source>{path}: already exists, and was edited or was not written by this command. Choose another file name.</source>
        <comment>output_layer_exists</comment>
        <translation>{path}：已存在，且曾被编辑或并非此命令所生成。请选择其他文件名。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="171" />
        <source>{path}: exists and is not a fine-tuned health model. Choose another name.</source>
        <comment>output_not_fine_tuned_model</comment>
        <translation>{path}：已存在，且不是微调的健康模型。请选择其他名称。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="172" />
        <source>{path}: exists and is not a model from 'train {task}'. Choose another name.</source>
        <comment>output_not_fitted_model</comment>
        <translation>{path}：已存在，且不是 'train {task}' 生成的模型。请选择其他名称。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="173" />
        <source>{path}: the output must be a GeoPackage. End its name in .gpkg.</source>
        <comment>output_not_geopackage</comment>
        <translation>{path}：输出必须是 GeoPackage。名称请以 .gpkg 结尾。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="174" />
        <source>{path}: exists and is not a validation page. Choose another name for the model.</source>
        <comment>output_not_validation_page</comment>
        <translation>{path}：已存在，且不是验证页面。请为模型选择其他名称。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="175" />
        <source>{path}: is an input of this study, and would be overwritten. Choose another output folder.</source>
        <comment>output_overwrites_input</comment>
        <translation>{path}：是此研究的输入，继续将覆盖它。请选择其他输出文件夹。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="176" />
        <source>{path}: is not from an earlier run, and would be overwritten. Choose another output folder.</source>
        <comment>output_overwrites_unrelated_file</comment>
        <translation>{path}：并非先前运行所生成，继续将覆盖它。请选择其他输出文件夹。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="177" />
        <source>{path}: its coordinate system is in degrees, but its coordinates are outside that range. Assign the layer its correct coordinate system.</source>
        <comment>overlay_layer_not_in_degrees</comment>
        <translation>{path}：坐标系以度为单位，但坐标超出了该范围。请为图层指定正确的坐标系。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="178" />
        <source>{path}: has no coordinate system, so fields and districts cannot be overlaid. Assign the layer its coordinate system.</source>
        <comment>overlay_layer_without_crs</comment>
        <translation>{path}：没有坐标系，无法叠加田块与行政区。请为图层指定坐标系。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="179" />
        <source>Overlaying fields and districts</source>
        <comment>overlaying_districts</comment>
        <translation>正在叠加田块与行政区</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="180" />
        <source>This Python and the package are for different processors. {remedy}</source>
        <comment>package_architecture_mismatch</comment>
        <translation>此 Python 与该软件包适用于不同的处理器。{remedy}</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="181" />
        <source>{package} is missing.</source>
        <comment>package_missing</comment>
        <translation>缺少 {package}。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="182" />
        <source>{package} is {version}, not {specifier}.</source>
        <comment>package_version_mismatch</comment>
        <translation>{package} 的版本为 {version}，不满足 {specifier}。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="183" />
        <source>{path}: was fitted on the output of {task} model {identity}, not of {other_path}. Give that {task} model, or fit this model again.</source>
        <comment>pinned_model_mismatch</comment>
        <translation>{path}：是用 {task} 模型 {identity} 的输出拟合的，而非 {other_path} 的输出。请提供该 {task} 模型，或重新拟合此模型。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="184" />
        <source>{path}: was fitted on the output of {task} model {identity}. Give that {task} model too, or fit this model again.</source>
        <comment>pinned_model_missing</comment>
        <translation>{path}：是用 {task} 模型 {identity} 的输出拟合的。请同时提供该 {task} 模型，或重新拟合此模型。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="185" />
        <source>{path}: its coordinate system is in degrees, but its coordinates are out of range for degrees. Assign the correct coordinate system.</source>
        <comment>plot_coordinates_not_degrees</comment>
        <translation>{path}：坐标系以度为单位，但坐标超出了经纬度范围。请指定正确的坐标系。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="186" />
        <source>{plot_count} plots of {width_m:.2f} by {length_m:.2f} m</source>
        <comment>plot_grid_summary</comment>
        <translation>{plot_count} 个 {width_m:.2f} × {length_m:.2f} m 的小区</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="187" />
        <source>{path}: cannot determine which layer holds the plots. Set layer to one of {layers}.</source>
        <comment>plot_layer_ambiguous</comment>
        <translation>{path}：无法确定哪个图层包含小区。请将 layer 设为以下之一：{layers}。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="188" />
        <source>{path}: cannot be read as a vector layer. Save it as a GeoPackage.</source>
        <comment>plot_layer_unreadable</comment>
        <translation>{path}：无法作为矢量图层读取。请另存为 GeoPackage。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="189" />
        <source>{path}: has no coordinate system; its units are taken as metres.</source>
        <comment>plot_layer_without_crs</comment>
        <translation>{path}：没有坐标系；其单位按米处理。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="190" />
        <source>{path}: the model is hardly better than guessing. Check that the ground truth is joined to the right plots, and add values or later flights.</source>
        <comment>plot_model_weak</comment>
        <translation>{path}：模型与随机猜测相差无几。请检查实测数据是否连接到正确的小区，并增加数据或更晚的航次。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="191" />
        <source>{path}: has no row for these plots: {plot_ids}.</source>
        <comment>plots_missing_from_table</comment>
        <translation>{path}：没有以下小区的行：{plot_ids}。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="192" />
        <source>{model}: {plot_count} plots differ from its training data in crop or imagery, and are flagged. Fit a model with field notes on such plots.</source>
        <comment>plots_out_of_distribution</comment>
        <translation>{model}：{plot_count} 个小区的作物或影像与训练数据不同，已加提示。请用此类小区的田间调查数据拟合模型。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="193" />
        <source>Score next in {study}: {plot_ids}</source>
        <comment>plots_to_score_next</comment>
        <translation>{study} 中接下来应评分的小区：{plot_ids}</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="194" />
        <source>{path}: its plots are under {min_area_m2} m², too small for zones. Run on whole fields, or on the image's footprint.</source>
        <comment>plots_too_small_for_zones</comment>
        <translation>{path}：小区面积不足 {min_area_m2} m²，太小，无法分区。请对整个田块或影像覆盖范围运行。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="195" />
        <source>{path}: these plots have no polygon: {plot_ids}.</source>
        <comment>plots_without_polygon</comment>
        <translation>{path}：以下小区没有多边形：{plot_ids}。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="196" />
        <source>Flight {number} of {flight_count}, {date}</source>
        <comment>processing_flight</comment>
        <translation>航次 {number} / {flight_count}，{date}</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="197" />
        <source>Coordinates are transformed incorrectly.</source>
        <comment>projection_check_failed</comment>
        <translation>坐标转换不正确。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="198" />
        <source>Ranking genotypes</source>
        <comment>ranking_genotypes</comment>
        <translation>正在对基因型排名</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="199" />
        <source>{site}: these {trait} values are outliers. They are kept, so check them: {values}.</source>
        <comment>ranking_outliers_kept</comment>
        <translation>{site}：以下 {trait} 值为异常值。它们仍被保留，请核查：{values}。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="200" />
        <source>{site}: genotypes are not compared on {trait}, since fewer than {min_count} have a value.</source>
        <comment>ranking_too_few_genotypes</comment>
        <translation>{site}：未按 {trait} 比较基因型，因为有值的基因型少于 {min_count} 个。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="201" />
        <source>{site}: genotypes are not compared on {trait}, since more than {max_count} plots have a value. Split the study.</source>
        <comment>ranking_too_many_plots</comment>
        <translation>{site}：未按 {trait} 比较基因型，因为有值的小区超过 {max_count} 个。请拆分研究。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="202" />
        <source>{site}: genotypes are not compared on {trait}, since it is {value:g} on every plot.</source>
        <comment>ranking_trait_constant</comment>
        <translation>{site}：未按 {trait} 比较基因型，因为所有小区的值均为 {value:g}。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="203" />
        <source>These studies have no values of {trait}: {studies}.</source>
        <comment>ranking_trait_missing_in_studies</comment>
        <translation>以下研究没有 {trait} 的值：{studies}。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="204" />
        <source>{directory}: has no values of {trait}. Name one of {columns}, or a column of traits.csv, alone or followed by @max or a date such as @{date}.</source>
        <comment>ranking_trait_unknown</comment>
        <translation>{directory}：没有 {trait} 的值。请指定 {columns} 之一，或 traits.csv 中的一列，其后可加 @max 或 @{date} 这样的日期。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="205" />
        <source>{path}: contains several rasters. Export the one to use as a GeoTIFF.</source>
        <comment>raster_has_subdatasets</comment>
        <translation>{path}：包含多个栅格。请将要使用的栅格导出为 GeoTIFF。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="206" />
        <source>{path}: is a header, not a raster. Give the data file that belongs to it.</source>
        <comment>raster_is_header_file</comment>
        <translation>{path}：是头文件，而非栅格。请提供对应的数据文件。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="207" />
        <source>{path}: its pixels cannot be read. The file, or a file that it refers to, is missing, damaged or truncated. Copy or export it again.</source>
        <comment>raster_pixels_unreadable</comment>
        <translation>{path}：无法读取像元。该文件或其引用的文件缺失、损坏或不完整。请重新复制或导出。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="208" />
        <source>{path}: cannot be read as a raster. Export it as a GeoTIFF.</source>
        <comment>raster_unreadable</comment>
        <translation>{path}：无法作为栅格读取。请导出为 GeoTIFF。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="209" />
        <source>{path}: has complex values or a degenerate geotransform (data type {dtype}). Give an orthomosaic with real values.</source>
        <comment>raster_unsupported</comment>
        <translation>{path}：含复数值或地理变换退化（数据类型 {dtype}）。请提供实数值的正射影像。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="210" />
        <source>Reading the image</source>
        <comment>reading_footprint_image</comment>
        <translation>正在读取影像</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="211" />
        <source>Reading the labelled imagery</source>
        <comment>reading_labeled_imagery</comment>
        <translation>正在读取已标注的影像</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="212" />
        <source>Reading results {number} of {count}</source>
        <comment>reading_region_results</comment>
        <translation>正在读取结果 {number} / {count}</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="213" />
        <source>Reading the study</source>
        <comment>reading_study</comment>
        <translation>正在读取研究</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="214" />
        <source>Reading the results</source>
        <comment>reading_trial_results</comment>
        <translation>正在读取结果</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="215" />
        <source>dense leaves are brighter in red than in green</source>
        <comment>red_brighter_than_green</comment>
        <translation>茂密叶片在 red 波段比 green 波段更亮</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="216" />
        <source>{path}: with its offset, much of its reflectance is negative, so the offset seems to have been applied already. Give scale, and offset = 0.</source>
        <comment>reflectance_offset_applied_twice</comment>
        <translation>{path}：应用偏移量后大量反射率为负，偏移量似乎已应用过。请设置 scale，并设置 offset = 0。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="217" />
        <source>{path}: its plant pixels are near 1000 or above in every band, so the values seem to include an offset. For Sentinel-2 L2A since 2022, give scale = 0.0001 and offset = -0.1. If there is no offset, give offset = 0.</source>
        <comment>reflectance_offset_undeclared</comment>
        <translation>{path}：植株像元在各波段均接近或高于 1000，数值似乎含有偏移量。对于 2022 年以来的 Sentinel-2 L2A，请设置 scale = 0.0001 和 offset = -0.1。若无偏移量，请设置 offset = 0。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="218" />
        <source>{path}: with the study's scale, bright pixels have a reflectance of {reflectance:.3g}. Set scale so that stored value × scale ranges from 0 to 1.</source>
        <comment>reflectance_scale_implausible</comment>
        <translation>{path}：按研究中的 scale，亮像元的反射率为 {reflectance:.3g}。请设置 scale，使存储值 × scale 介于 0 至 1。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="219" />
        <source>{path}: its values are not reflectance, so traits that need reflectance are skipped. To get them, give scale, and offset if it has one.</source>
        <comment>reflectance_scale_unknown</comment>
        <translation>{path}：其数值不是反射率，已跳过需要反射率的性状。如需这些性状，请设置 scale；若有偏移量，再设置 offset。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="220" />
        <source>{study}: the true area of its fields, which the report uses, is {ratio:.0%} of their area in their projection. If that is unexpected, check their coordinate system.</source>
        <comment>region_area_distorted</comment>
        <translation>{study}：田块的真实面积（报告所用）为其投影面积的 {ratio:.0%}。若与预期不符，请检查坐标系。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="221" />
        <source>{study}: the whole crop loses greenness for an unknown reason, so it is assessed at its latest date. If it is ripening, give the study a sowing_date or a harvest_date.</source>
        <comment>region_crop_fading</comment>
        <translation>{study}：作物整体褪绿且原因未知，因此按最近日期评估。若正在成熟，请为研究设置 sowing_date 或 harvest_date。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="222" />
        <source>No crop is stated in {studies}, so each study and group is totalled separately. Set crop in the study, or add a column crop to its plots.</source>
        <comment>region_crop_not_stated</comment>
        <translation>{studies} 未注明作物，因此各研究和分组分别汇总。请在研究中设置 crop，或为其小区添加 crop 列。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="223" />
        <source>Fields overlap on {area}, which is counted once. That area is subtracted from {plots}.</source>
        <comment>region_fields_overlap</comment>
        <translation>田块重叠 {area}，只计一次。该面积已从 {plots} 中扣除。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="224" />
        <source>In {studies}, yield or lodging comes from a model that is weak, or not validated for these fields. See the flags of those results.</source>
        <comment>region_model_low_confidence</comment>
        <translation>{studies} 中的产量或倒伏来自效果较差或未针对这些田块验证的模型。请查看这些结果的提示。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="225" />
        <source>{path}: --regions and --region-name go together. Give both.</source>
        <comment>region_options_incomplete</comment>
        <translation>{path}：--regions 和 --region-name 须一起使用。请同时指定。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="226" />
        <source>{count} plots have the same outline as another. Each field counts once, with the values of the latest result that could assess it.</source>
        <comment>region_plots_duplicated</comment>
        <translation>{count} 个小区与其他小区边界相同。每个田块只计一次，取能评估它的最新结果的值。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="227" />
        <source>These plots have no outline, and are omitted: {plots}.</source>
        <comment>region_plots_without_outline</comment>
        <translation>以下小区没有边界，已略去：{plots}。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="228" />
        <source>{directory}: either these plots or those of the preceding results were rotated in R, and are no longer georeferenced. Write separate reports.</source>
        <comment>region_results_crs_incompatible</comment>
        <translation>{directory}：这些小区或前面结果中的小区曾在 R 中旋转，已失去地理参考。请分别生成报告。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="229" />
        <source>{directory}: has day numbers and no dates. Give the study a sowing_date.</source>
        <comment>region_results_without_dates</comment>
        <translation>{directory}：只有天数，没有日期。请为研究设置 sowing_date。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="230" />
        <source>{directory}: its plots have no outlines, so they cannot be assigned to districts. Add [plots] to the study and run it again, or omit these results.</source>
        <comment>region_results_without_outlines</comment>
        <translation>{directory}：小区没有边界，无法归入行政区。请在研究中添加 [plots] 后重新运行，或略去这些结果。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="231" />
        <source>The results cover several seasons, which are shown as separate crops. An area that is in several seasons counts only for the latest. Write one report for each season.</source>
        <comment>region_several_seasons</comment>
        <translation>结果涵盖多个生长季，按不同作物分别显示。出现在多个生长季的面积只计入最近一季。请为每个生长季各生成一份报告。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="232" />
        <source>Install the engine again, in a new environment.</source>
        <comment>reinstall_engine</comment>
        <translation>请在新环境中重新安装引擎。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="233" />
        <source>{path}: some plots have several values of {traits}. Under that name is each plot's last; all are kept in {columns}.</source>
        <comment>repeated_observations</comment>
        <translation>{path}：部分小区有多个 {traits} 值。同名列中是各小区的最后一个值；所有值保留在 {columns} 中。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="234" />
        <source>{path}: is missing or damaged, so the report has no map of health classes.</source>
        <comment>report_health_map_unreadable</comment>
        <translation>{path}：缺失或损坏，因此报告中没有健康类别图。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="235" />
        <source>{path}: was changed after the last report, and would be overwritten. Move it, or choose another name for the report.</source>
        <comment>report_overwrites_edited_file</comment>
        <translation>{path}：在上次生成报告后被修改过，继续将覆盖它。请移走它，或为报告选择其他名称。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="236" />
        <source>{path}: is an input of this report, and would be overwritten. Choose another name for the report.</source>
        <comment>report_overwrites_input</comment>
        <translation>{path}：是此报告的输入，继续将覆盖它。请为报告选择其他名称。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="237" />
        <source>{path}: is not from an earlier report, and would be overwritten. Move it, or choose another name for the report.</source>
        <comment>report_overwrites_other_file</comment>
        <translation>{path}：并非先前报告所生成，继续将覆盖它。请移走它，或为报告选择其他名称。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="238" />
        <source>{error} The report omits the plot images.</source>
        <comment>report_plot_images_omitted</comment>
        <translation>{error} 报告已略去小区影像。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="239" />
        <source>{directory}: its tables are missing, damaged or edited. Run the study again.</source>
        <comment>report_results_corrupt</comment>
        <translation>{directory}：表格缺失、损坏或被编辑过。请重新运行研究。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="240" />
        <source>{directory}: has the same plots and season as {other_directory}, so they would count twice. Give only one of them.</source>
        <comment>report_results_duplicated</comment>
        <translation>{directory}：小区和生长季与 {other_directory} 相同，会被重复计算。请只提供其中一个。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="241" />
        <source>{directory}: plots.gpkg and traits.csv no longer contain the same plots. Run the study again.</source>
        <comment>report_results_plots_mismatch</comment>
        <translation>{directory}：plots.gpkg 与 traits.csv 中的小区已不一致。请重新运行研究。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="242" />
        <source>{path}: a report is a web page. End its name in .html.</source>
        <comment>report_suffix_not_html</comment>
        <translation>{path}：报告是网页。名称请以 .html 结尾。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="243" />
        <source>{directory}: plots.gpkg or traits.csv is missing or corrupt. Run the study again.</source>
        <comment>result_tables_unreadable</comment>
        <translation>{directory}：plots.gpkg 或 traits.csv 缺失或损坏。请重新运行研究。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="244" />
        <source>{directory}: is from a later PlotSight (format {version}). Upgrade to read it.</source>
        <comment>results_format_too_new</comment>
        <translation>{directory}：来自更新版本的 PlotSight（格式 {version}）。请升级后读取。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="245" />
        <source>{path}: an rgb layer needs three bands besides alpha, but this has {band_count}. Give it as multispectral, or list its bands.</source>
        <comment>rgb_band_count_mismatch</comment>
        <translation>{path}：rgb 图层除 alpha 外需要三个波段，但此文件有 {band_count} 个。请将其列为 multispectral，或列出其波段。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="246" />
        <source>{path}: an rgb layer needs exactly red, green and blue, but this has {bands}. Give it as multispectral.</source>
        <comment>rgb_bands_invalid</comment>
        <translation>{path}：rgb 图层须恰好包含 red、green 和 blue，但此文件为 {bands}。请将其列为 multispectral。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="247" />
        <source>{path}: has no row where {column} is {value}. Under where, give one of {values}.</source>
        <comment>row_filter_matches_nothing</comment>
        <translation>{path}：没有 {column} 为 {value} 的行。请在 where 中指定以下之一：{values}。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="248" />
        <source>{directory}: has no readable run.json. Give a directory that plotsight run wrote.</source>
        <comment>run_record_unreadable</comment>
        <translation>{directory}：没有可读取的 run.json。请提供 plotsight run 生成的目录。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="249" />
        <source>Checking: {check}</source>
        <comment>running_check</comment>
        <translation>正在检查：{check}</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="250" />
        <source>{path}: is damaged or truncated. Download it again.</source>
        <comment>satellite_archive_damaged</comment>
        <translation>{path}：已损坏或不完整。请重新下载。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="251" />
        <source>{address}: has no workers yet. The batch waits for them.</source>
        <comment>scheduler_has_no_workers</comment>
        <translation>{address}：尚无工作节点。批处理正在等待。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="252" />
        <source>{address}: no Dask scheduler answers at this address. Give the address that the scheduler printed at startup, or omit --scheduler.</source>
        <comment>scheduler_unreachable</comment>
        <translation>{address}：此地址没有 Dask 调度器响应。请提供调度器启动时显示的地址，或省略 --scheduler。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="253" />
        <source>{path}: is a Level-1C product, without atmospheric correction. Download the Level-2A product.</source>
        <comment>sentinel_level_1c</comment>
        <translation>{path}：是未经大气校正的 Level-1C 产品。请下载 Level-2A 产品。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="254" />
        <source>{path}: does not state exactly one scale and offset. Download the product again.</source>
        <comment>sentinel_metadata_invalid</comment>
        <translation>{path}：未注明唯一的比例系数和偏移量。请重新下载产品。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="255" />
        <source>{path}: has {file_count} files that end in {suffix}; expected 1. Give one complete product.</source>
        <comment>sentinel_product_incomplete</comment>
        <translation>{path}：有 {file_count} 个以 {suffix} 结尾的文件，应为 1 个。请提供一个完整的产品。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="256" />
        <source>Set PLOTSIGHT_CACHE to a writable directory.</source>
        <comment>set_writable_cache</comment>
        <translation>请将 PLOTSIGHT_CACHE 设为可写目录。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="257" />
        <source>Simulating a trial</source>
        <comment>simulating_trial</comment>
        <translation>正在模拟试验</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="258" />
        <source>{path}: a {role} layer must be a single band of values, but this is a colour image or a stack of bands. Export the values alone, without a palette.</source>
        <comment>single_band_expected</comment>
        <translation>{path}：{role} 图层必须是单波段数值，但此文件是彩色影像或多波段叠加。请只导出数值，不带调色板。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="259" />
        <source>{paths}: every value of {column} is {grade:g}. Score some plots of another grade.</source>
        <comment>single_lodging_grade</comment>
        <translation>{paths}：{column} 的所有值均为 {grade:g}。请为一些其他等级的小区评分。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="260" />
        <source>{path}: has been moved or deleted. Restore it, or run the study again.</source>
        <comment>stored_imagery_missing</comment>
        <translation>{path}：已被移动或删除。请恢复它，或重新运行研究。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="261" />
        <source>{name}: is damaged or truncated. Copy it again.</source>
        <comment>stored_imagery_unreadable</comment>
        <translation>{name}：已损坏或不完整。请重新复制。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="262" />
        <source>{paths}: the studies were flown at different growth stages. Check their sowing dates, or fit a model for each.</source>
        <comment>studies_share_no_growth_stage</comment>
        <translation>{paths}：各研究航拍时的生育期不同。请检查播种日期，或分别拟合模型。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="263" />
        <source>{paths}: no trait was measured in all of these studies. Give studies with the same sensor, on dates that show the crop.</source>
        <comment>studies_share_no_trait</comment>
        <translation>{paths}：没有在所有这些研究中都测量过的性状。请提供传感器相同、且在有作物的日期拍摄的研究。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="264" />
        <source>These studies have no genotypes, and are not ranked: {studies}.</source>
        <comment>studies_without_genotypes</comment>
        <translation>以下研究没有基因型，不参与排名：{studies}。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="265" />
        <source>give either bands or camera, not both</source>
        <comment>study_bands_and_camera</comment>
        <translation>bands 和 camera 只能设置其一</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="266" />
        <source>a dtm gives no height without a dsm; add the dsm</source>
        <comment>study_dtm_without_dsm</comment>
        <translation>没有 dsm 时 dtm 无法得出株高；请添加 dsm</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="267" />
        <source>two flights have the date {date}; put the layers of one date in one flight</source>
        <comment>study_duplicate_flight_date</comment>
        <translation>两个航次的日期都是 {date}；请将同一日期的图层放入一个航次</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="268" />
        <source>expected a table of keys</source>
        <comment>study_expected_table</comment>
        <translation>应为键值表</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="269" />
        <source>where and sheet under [field_book] require a path; add it</source>
        <comment>study_field_book_without_path</comment>
        <translation>[field_book] 下的 where 和 sheet 需要 path；请添加</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="270" />
        <source>{path}: cannot be opened ({detail}). Give the path of a study file.</source>
        <comment>study_file_unreadable</comment>
        <translation>{path}：无法打开（{detail}）。请提供研究文件的路径。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="271" />
        <source>the flight has no layer; add rgb, multispectral, hyperspectral, thermal or dsm</source>
        <comment>study_flight_without_layers</comment>
        <translation>航次没有图层；请添加 rgb、multispectral、hyperspectral、thermal 或 dsm</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="272" />
        <source>write each flight under [[flights]], with double brackets</source>
        <comment>study_flights_not_array</comment>
        <translation>请将每个航次写在 [[flights]] 下，使用双方括号</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="273" />
        <source>harvest_date is not after sowing_date; correct one of them</source>
        <comment>study_harvest_before_sowing</comment>
        <translation>harvest_date 不晚于 sowing_date；请更正其中之一</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="274" />
        <source>{value} is not a date; use the format 2021-07-20</source>
        <comment>study_invalid_date</comment>
        <translation>{value} 不是日期；请使用 2021-07-20 格式</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="275" />
        <source>{key}: {cause}</source>
        <comment>study_invalid_key</comment>
        <translation>{key}：{cause}</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="276" />
        <source>invalid value {value} ({detail})</source>
        <comment>study_invalid_value</comment>
        <translation>值 {value} 无效（{detail}）</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="277" />
        <source>this key is missing; add it</source>
        <comment>study_missing_key</comment>
        <translation>缺少此键；请添加</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="278" />
        <source>unknown key {key}; did you mean {suggestion}?</source>
        <comment>study_misspelled_key</comment>
        <translation>未知的键 {key}；是否应为 {suggestion}？</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="279" />
        <source>{path} does not exist; paths are relative to the study file</source>
        <comment>study_path_missing</comment>
        <translation>{path} 不存在；路径是相对于研究文件的</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="280" />
        <source>{path}: cannot be parsed as a study ({detail}). Save it as UTF-8 TOML or JSON, with text in quotes and / in paths.</source>
        <comment>study_syntax_error</comment>
        <translation>{path}：无法解析为研究（{detail}）。请保存为 UTF-8 编码的 TOML 或 JSON，文本加引号，路径使用 /。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="281" />
        <source>Skipped: the inputs are unchanged.</source>
        <comment>study_unchanged</comment>
        <translation>已跳过：输入未更改。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="282" />
        <source>unknown camera {camera}; give bands, or one of {cameras}</source>
        <comment>study_unknown_camera</comment>
        <translation>未知的相机 {camera}；请设置 bands，或使用以下之一：{cameras}</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="283" />
        <source>unknown key {key}; use one of {valid_keys}</source>
        <comment>study_unknown_key</comment>
        <translation>未知的键 {key}；请使用以下之一：{valid_keys}</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="284" />
        <source>nothing to analyse; add [plots] and [[flights]], or a [trait_table]</source>
        <comment>study_without_data</comment>
        <translation>没有可分析的内容；请添加 [plots] 和 [[flights]]，或 [trait_table]</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="285" />
        <source>the study</source>
        <comment>study_without_file</comment>
        <translation>本研究</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="286" />
        <source>tables are joined by plot id; set id under [plots] to the id column</source>
        <comment>study_without_id_column</comment>
        <translation>表格按小区编号连接；请将 [plots] 下的 id 设为编号列</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="287" />
        <source>flights need plot outlines; add [plots] with a path</source>
        <comment>study_without_plots</comment>
        <translation>航次需要小区边界；请添加含 path 的 [plots]</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="288" />
        <source>The studies' median yields are {medians}, so their units or crops seem to differ. Each study keeps its own unit.</source>
        <comment>study_yield_units_differ</comment>
        <translation>各研究的产量中位数为 {medians}，单位或作物似乎不同。每项研究保留各自的单位。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="289" />
        <source>Remove the duplicate rows, or choose another id column.</source>
        <comment>suggest_removing_duplicate_rows</comment>
        <translation>请删除重复行，或选择其他编号列。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="290" />
        <source>To select one trial, add where = {example} to this file's section of the study.</source>
        <comment>suggest_row_filter</comment>
        <translation>如需选择一个试验，请在研究中此文件所在的节添加 where = {example}。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="291" />
        <source>{path}: exists, and is not a list of suggested plots. Choose another name.</source>
        <comment>suggestion_file_exists</comment>
        <translation>{path}：已存在，且不是建议小区列表。请选择其他名称。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="292" />
        <source>{path}: in column {column}, {value} could have the day or the month first. Use the format 2021-07-20.</source>
        <comment>table_ambiguous_date</comment>
        <translation>{path}：{column} 列中，{value} 可能是日在前，也可能是月在前。请使用 2021-07-20 格式。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="293" />
        <source>{path}: column {column} has a blank cell. Give each row a date in the format 2021-07-20.</source>
        <comment>table_blank_date</comment>
        <translation>{path}：{column} 列有空白单元格。请按 2021-07-20 格式为每行填写日期。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="294" />
        <source>{path}: has no column {column}. Name one of {columns}.</source>
        <comment>table_column_missing</comment>
        <translation>{path}：没有 {column} 列。请指定以下之一：{columns}。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="295" />
        <source>{path}: these columns are used as traits: {columns}. Remove any that were measured at harvest.</source>
        <comment>table_columns_assumed_traits</comment>
        <translation>{path}：以下列被用作性状：{columns}。请删除其中在收获时测量的列。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="296" />
        <source>{path}: two columns are named {column}. Rename one.</source>
        <comment>table_duplicate_column</comment>
        <translation>{path}：有两列都名为 {column}。请重命名其中一列。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="297" />
        <source>{path}: in column {column}, '{value}' is not a date. Use the format 2021-07-20.</source>
        <comment>table_invalid_date</comment>
        <translation>{path}：{column} 列中，“{value}”不是日期。请使用 2021-07-20 格式。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="298" />
        <source>{path}: in column {column}, '{value}' is not a number, or has an ambiguous separator. Correct it, or leave the cell blank.</source>
        <comment>table_invalid_number</comment>
        <translation>{path}：{column} 列中，“{value}”不是数字，或分隔符有歧义。请更正，或将单元格留空。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="299" />
        <source>{path}: line {line_number} has more cells than the header. Put quotes around cells that contain the delimiter.</source>
        <comment>table_row_too_long</comment>
        <translation>{path}：第 {line_number} 行的单元格多于表头。请为含分隔符的单元格加引号。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="300" />
        <source>{path}: several sheets have a column {column}. Set sheet in the study to one of them.</source>
        <comment>table_sheet_ambiguous</comment>
        <translation>{path}：多个工作表都有 {column} 列。请在研究中将 sheet 设为其中之一。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="301" />
        <source>{path}: has no sheet {sheet}. Name one of {sheets}.</source>
        <comment>table_sheet_missing</comment>
        <translation>{path}：没有工作表 {sheet}。请指定以下之一：{sheets}。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="302" />
        <source>{path}: is larger than 1 GiB, the limit for a table. Split the study.</source>
        <comment>table_too_large</comment>
        <translation>{path}：超过表格 1 GiB 的上限。请拆分研究。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="303" />
        <source>{path}: cannot be read as a table. Save it as UTF-8 CSV or Excel.</source>
        <comment>table_unreadable</comment>
        <translation>{path}：无法作为表格读取。请保存为 UTF-8 CSV 或 Excel。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="304" />
        <source>{path}: has a header but no data rows. Add the rows.</source>
        <comment>table_without_rows</comment>
        <translation>{path}：有表头但没有数据行。请添加数据行。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="305" />
        <source>{path}: column {column} has no value to train on. Fill it in, or leave this study out.</source>
        <comment>target_column_empty</comment>
        <translation>{path}：{column} 列没有可用于训练的值。请填写，或略去此研究。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="306" />
        <source>{path}: the temperature unit cannot be inferred from its values, {low:.6g} to {high:.6g}. Set unit to celsius, kelvin or centikelvin, or set scale and offset so that they give °C.</source>
        <comment>temperature_unit_unknown</comment>
        <translation>{path}：无法根据其数值（{low:.6g} 至 {high:.6g}）推断温度单位。请将 unit 设为 celsius、kelvin 或 centikelvin，或设置 scale 和 offset 以换算为 °C。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="307" />
        <source>{path}: read as {unit}, its values are not plausible field temperatures. Check unit.</source>
        <comment>temperatures_implausible</comment>
        <translation>{path}：按 {unit} 读取时，其数值不是合理的田间温度。请检查 unit。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="308" />
        <source>{path}: has {band_count} bands, and none is identified as thermal. Export the temperatures as a single band, or list the bands with one as "thermal".</source>
        <comment>thermal_band_unidentified</comment>
        <translation>{path}：有 {band_count} 个波段，但均未标识为热红外。请将温度导出为单波段，或列出波段并将其中一个设为 "thermal"。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="309" />
        <source>{name}: its thermal band is left out. To use it, also list the file as thermal, with its unit or scale. Cause: {cause}</source>
        <comment>thermal_band_unread</comment>
        <translation>{name}：其热红外波段已略去。如需使用，请将该文件同时列为 thermal，并设置 unit 或 scale。原因：{cause}</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="310" />
        <source>{name}: gives temperatures but no health results. Add colour imagery, or red and NIR bands, to that flight.</source>
        <comment>thermal_only_flight</comment>
        <translation>{name}：可得出温度，但没有健康结果。请为该航次添加彩色影像，或红光和近红外波段。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="311" />
        <source>{path}: too few labelled plots overlap the imagery ({counts}). Give at least two for each class, and {min_count} in all.</source>
        <comment>too_few_labeled_plots</comment>
        <translation>{path}：与影像重叠的已标注小区太少（{counts}）。每个类别至少需要两个，总计至少 {min_count} 个。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="312" />
        <source>{path}: too few labelled regions overlap the imagery ({counts}). Give at least two separate polygons or mask regions for each class.</source>
        <comment>too_few_labeled_regions</comment>
        <translation>{path}：与影像重叠的已标注区域太少（{counts}）。每个类别至少需要两个独立的多边形或掩膜区域。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="313" />
        <source>{paths}: training needs {column} for at least {min_count} plots that the imagery covers, and the values must not all be equal. Add values.</source>
        <comment>too_few_lodging_scores</comment>
        <translation>{paths}：训练需要影像覆盖的至少 {min_count} 个小区的 {column}，且值不能全部相同。请增加数据。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="314" />
        <source>{paths}: training needs {column} for at least {min_count} plots of one group that the imagery covers, and the values must not all be equal. Add values.</source>
        <comment>too_few_yields</comment>
        <translation>{paths}：训练需要同一分组中影像覆盖的至少 {min_count} 个小区的 {column}，且值不能全部相同。请增加数据。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="315" />
        <source>{name}: shows too little bare soil near {plot_count} plots to estimate the ground level, so their height is unknown. Add a dtm.</source>
        <comment>too_little_bare_soil</comment>
        <translation>{name}：{plot_count} 个小区附近的裸土太少，无法估算地面高程，因此株高未知。请添加 dtm。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="316" />
        <source>{path}: has more than {max_count} bands, the limit. Export fewer bands.</source>
        <comment>too_many_bands</comment>
        <translation>{path}：超过 {max_count} 个波段的上限。请减少导出的波段。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="317" />
        <source>{path}: has more than {max_count} districts, which is the limit. Split it.</source>
        <comment>too_many_districts</comment>
        <translation>{path}：超过 {max_count} 个行政区的上限。请拆分。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="318" />
        <source>{path}: contains over {max_count} images. Choose the directory of the finished mosaics, without the single photographs.</source>
        <comment>too_many_image_files</comment>
        <translation>{path}：影像超过 {max_count} 幅。请选择存放已拼接影像、不含单张照片的目录。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="319" />
        <source>{path}: has more than {max_count} plots, the limit. Split the study.</source>
        <comment>too_many_plots</comment>
        <translation>{path}：超过 {max_count} 个小区的上限。请拆分研究。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="320" />
        <source>Training runs on the CPU, because torch cannot use the GPU: {reason}.</source>
        <comment>training_cpu_fallback</comment>
        <translation>训练在 CPU 上运行，因为 torch 无法使用 GPU：{reason}。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="321" />
        <source>torch cannot train on the device cuda: {reason}. Run with --device auto.</source>
        <comment>training_cuda_failed</comment>
        <translation>torch 无法在 cuda 设备上训练：{reason}。请使用 --device auto 运行。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="322" />
        <source>{path}: training on {date}, the last flight before senescence. If the labels describe another flight, give it with --date.</source>
        <comment>training_date_selected</comment>
        <translation>{path}：使用衰老前最后一个航次（{date}）训练。若标注对应其他航次，请用 --date 指定。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="323" />
        <source>{path}: has no flight on {date}. Correct --date.</source>
        <comment>training_date_without_flight</comment>
        <translation>{path}：没有 {date} 的航次。请更正 --date。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="324" />
        <source>{path}: has no imagery of {date}. Correct --date.</source>
        <comment>training_date_without_imagery</comment>
        <translation>{path}：没有 {date} 的影像。请更正 --date。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="325" />
        <source>not installed. The plugin adds it when you first calibrate; in a shell, run uv pip install ".[training]".</source>
        <comment>training_extra_absent</comment>
        <translation>未安装。插件会在首次校准时安装；在命令行中可运行 uv pip install ".[training]"。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="326" />
        <source>Training on all labels</source>
        <comment>training_final_model</comment>
        <translation>正在用全部标注训练</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="327" />
        <source>{model}: was fitted on this study with {flight_count} more flights, so its validation does not apply. Restore those flights, or fit the model again.</source>
        <comment>training_flights_missing</comment>
        <translation>{model}：拟合时此研究多出 {flight_count} 个航次，因此其验证结果不适用。请恢复这些航次，或重新拟合模型。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="328" />
        <source>Training fold {fold}</source>
        <comment>training_fold</comment>
        <translation>正在训练第 {fold} 折</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="329" />
        <source>{model}: seems to be fitted on {study}, but the plots or imagery have changed since. Fit the model again.</source>
        <comment>training_imagery_changed</comment>
        <translation>{model}：似乎是用 {study} 拟合的，但此后小区或影像已更改。请重新拟合模型。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="330" />
        <source>{path}: has neither colour imagery nor red and NIR bands. Add a flight that has either.</source>
        <comment>training_imagery_missing</comment>
        <translation>{path}：既没有彩色影像，也没有红光和近红外波段。请添加具备其一的航次。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="331" />
        <source>{path}: has neither colour imagery nor red and NIR bands on {dates}. Give a flight that has either with --date.</source>
        <comment>training_imagery_missing_on_dates</comment>
        <translation>{path}：在 {dates} 既没有彩色影像，也没有红光和近红外波段。请用 --date 指定具备其一的航次。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="332" />
        <source>{path}: has no usable flight before harvest. Check the dates.</source>
        <comment>training_no_preharvest_flight</comment>
        <translation>{path}：收获前没有可用的航次。请检查日期。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="333" />
        <source>Training needs more packages. In PlotSight's directory, run: uv pip install ".[training]"</source>
        <comment>training_packages_missing</comment>
        <translation>训练需要更多软件包。请在 PlotSight 目录中运行：uv pip install ".[training]"</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="334" />
        <source>{model}: was fitted on the imagery of {study}, but with other plot ids. Select the same id column, or fit the model again.</source>
        <comment>training_plot_ids_changed</comment>
        <translation>{model}：是用 {study} 的影像拟合的，但小区编号不同。请选择相同的编号列，或重新拟合模型。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="335" />
        <source>{path}: the imagery does not cover these plots, so their ground truth is excluded: {plot_ids}.</source>
        <comment>training_plots_unobserved</comment>
        <translation>{path}：影像未覆盖以下小区，其实测数据已排除：{plot_ids}。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="336" />
        <source>Not every study has {sensors}, so the model does not use that data.</source>
        <comment>training_sensors_excluded</comment>
        <translation>并非每项研究都有 {sensors}，因此模型不使用这些数据。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="337" />
        <source>Training stage: {stage}</source>
        <comment>training_stage</comment>
        <translation>训练阶段：{stage}</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="338" />
        <source>{model}: this study's plots, groups or field notes have changed since the model was fitted on it. Fit the model again.</source>
        <comment>training_study_changed</comment>
        <translation>{model}：模型拟合后，此研究的小区、分组或田间调查数据已更改。请重新拟合模型。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="339" />
        <source>{paths}: a study is given twice. Give each study once.</source>
        <comment>training_study_repeated</comment>
        <translation>{paths}：有一项研究被指定了两次。每项研究请只指定一次。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="340" />
        <source>{path}: no labels were given. Name the column of plot scores with --target, or give --labels.</source>
        <comment>training_target_missing</comment>
        <translation>{path}：未提供标注。请用 --target 指定小区评分列，或提供 --labels。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="341" />
        <source>{path}: has no trait to train on. Add bands or indices.</source>
        <comment>training_traits_missing</comment>
        <translation>{path}：没有可用于训练的性状。请添加波段或指数。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="342" />
        <source>Weather is not used: it requires several studies with the same weather columns.</source>
        <comment>training_weather_unused</comment>
        <translation>未使用气象数据：需要多项具有相同气象列的研究。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="343" />
        <source>{path}: column {column} is skipped, because '{value}' is not a valid number.</source>
        <comment>trait_table_column_skipped</comment>
        <translation>{path}：已跳过 {column} 列，因为“{value}”不是有效数字。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="344" />
        <source>{path}: two columns hold the {band} band. Remove one.</source>
        <comment>trait_table_duplicate_band</comment>
        <translation>{path}：有两列都是 {band} 波段。请删除一列。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="345" />
        <source>{path}: plots {plot_ids} have several rows for one date. {remedy}</source>
        <comment>trait_table_duplicate_rows</comment>
        <translation>{path}：小区 {plot_ids} 在同一日期有多行。{remedy}</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="346" />
        <source>{path}: column {column} has values above 1. Give fractions, not percentages.</source>
        <comment>trait_table_fraction_above_one</comment>
        <translation>{path}：{column} 列有大于 1 的值。请使用比例，而非百分数。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="347" />
        <source>{path}: has no numeric column. Add bands or indices.</source>
        <comment>trait_table_without_numbers</comment>
        <translation>{path}：没有数值列。请添加波段或指数。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="348" />
        <source>{path}: a regional report takes no title, traits or genotypes. Omit either those options or --regions.</source>
        <comment>trial_options_in_regional_report</comment>
        <translation>{path}：区域报告不接受标题、性状或基因型。请省略这些选项，或省略 --regions。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="349" />
        <source>{items} and {omitted_count} more</source>
        <comment>truncated_list</comment>
        <translation>{items} 及另外 {omitted_count} 项</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="350" />
        <source>{path}: unexpected {error_type}: {reason}. Run again with PLOTSIGHT_DEBUG=1 and report the traceback.</source>
        <comment>unexpected_exception</comment>
        <translation>{path}：意外的 {error_type}：{reason}。请设置 PLOTSIGHT_DEBUG=1 后重新运行，并报告堆栈跟踪。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="351" />
        <source>{path}: {unit} is not a valid unit for a {role} layer. Remove unit.</source>
        <comment>unit_invalid_for_layer</comment>
        <translation>{path}：{unit} 不是 {role} 图层的有效单位。请移除 unit。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="352" />
        <source>{path}: {band} is not a band name. Use {band_names}, thermal, alpha, skip, or a wavelength in nm.</source>
        <comment>unknown_band_name</comment>
        <translation>{path}：{band} 不是波段名称。请使用 {band_names}, thermal, alpha, skip 或波长（nm）。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="353" />
        <source>{device} is not a device. Give one of {devices}.</source>
        <comment>unknown_device</comment>
        <translation>{device} 不是设备。请指定以下之一：{devices}。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="354" />
        <source>{path}: these ids match no plot: {ids}.</source>
        <comment>unmatched_table_ids</comment>
        <translation>{path}：以下编号没有匹配的小区：{ids}。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="355" />
        <source>Unset {variables}, which another program has set.</source>
        <comment>unset_geo_variables</comment>
        <translation>请清除由其他程序设置的环境变量 {variables}。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="356" />
        <source>The grade was right for {accuracy:.0%}, and within one grade for {within_one_grade:.0%}. Always giving the commonest is right for {baseline_accuracy:.0%}.</source>
        <comment>validation_grade_accuracy</comment>
        <translation>等级正确的占 {accuracy:.0%}，误差不超过一级的占 {within_one_grade:.0%}。始终取最常见等级的准确率为 {baseline_accuracy:.0%}。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="357" />
        <source>The score separates plots above grade {grade} with an AUC of {auc:.2f}; guessing gives 0.5.</source>
        <comment>validation_grade_auc</comment>
        <translation>评分区分高于 {grade} 级小区的 AUC 为 {auc:.2f}；随机猜测为 0.5。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="358" />
        <source>The validation is in {path}</source>
        <comment>validation_page_written</comment>
        <translation>验证结果位于 {path}</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="359" />
        <source>{plot_count} plots, held out in {fold_count} folds of neighbours.</source>
        <comment>validation_plot_count</comment>
        <translation>{plot_count} 个小区，按相邻关系分为 {fold_count} 折进行留出验证。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="360" />
        <source>Of {plot_count} plots drawn at random, {accuracy:.0%} were right.</source>
        <comment>validation_random_plots</comment>
        <translation>随机抽取的 {plot_count} 个小区中，{accuracy:.0%} 判定正确。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="361" />
        <source>R² {r2:.2f}, root mean square error {rmse:.3g}{unit}.</source>
        <comment>validation_yield_error</comment>
        <translation>R² {r2:.2f}，均方根误差 {rmse:.3g}{unit}。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="362" />
        <source>The 90% intervals are ±{half_width:.3g}{unit}, and held {coverage:.0%} of the yields.</source>
        <comment>validation_yield_intervals</comment>
        <translation>90% 区间为 ±{half_width:.3g}{unit}，覆盖了 {coverage:.0%} 的产量值。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="363" />
        <source>{value} (plot {plot_id})</source>
        <comment>value_in_plot</comment>
        <translation>{value}（小区 {plot_id}）</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="364" />
        <source>{value} (plots {plot_ids})</source>
        <comment>value_in_plots</comment>
        <translation>{value}（小区 {plot_ids}）</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="365" />
        <source>are codes for a missing value</source>
        <comment>values_are_missing_codes</comment>
        <translation>是缺失值代码</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="366" />
        <source>are extreme outliers among the yields</source>
        <comment>values_are_yield_outliers</comment>
        <translation>是产量中的极端异常值</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="367" />
        <source>{path}: these {column} values {reason}, and are excluded: {values}.</source>
        <comment>values_excluded</comment>
        <translation>{path}：以下 {column} 值{reason}，已排除：{values}。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="368" />
        <source>are not numbers</source>
        <comment>values_not_numeric</comment>
        <translation>不是数字</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="369" />
        <source>are outside the scale {scale} (name another with --scale)</source>
        <comment>values_outside_inferred_scale</comment>
        <translation>超出分级标准 {scale}（可用 --scale 另行指定）</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="370" />
        <source>are outside the scale {scale}</source>
        <comment>values_outside_scale</comment>
        <translation>超出分级标准 {scale}</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="371" />
        <source>{path}: cannot be shown ({error_type}: {reason}). Run the study again.</source>
        <comment>view_request_failed</comment>
        <translation>{path}：无法显示（{error_type}：{reason}）。请重新运行研究。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="372" />
        <source>{model}: was hardly better than guessing in its validation.</source>
        <comment>weak_model_used</comment>
        <translation>{model}：在验证中与随机猜测相差无几。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="373" />
        <source>{path}: has several rows and no column {column}. Under [weather], set date to the column of dates, or select the row of this season with where = {{ COLUMN = "VALUE" }}.</source>
        <comment>weather_date_column_missing</comment>
        <translation>{path}：有多行但没有 {column} 列。请在 [weather] 下将 date 设为日期列，或用 where = {{ COLUMN = "VALUE" }} 选择本生长季的行。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="374" />
        <source>{path}: covers {day_count} of the {expected_count} days from a month before the first flight to the last flight. Add the missing days.</source>
        <comment>weather_days_missing</comment>
        <translation>{path}：从首个航次前一个月到最后航次共 {expected_count} 天，仅涵盖 {day_count} 天。请补充缺少的日期。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="375" />
        <source>{path}: has several rows for one date. Keep one row for each day.</source>
        <comment>weather_duplicate_dates</comment>
        <translation>{path}：同一日期有多行。每天请只保留一行。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="376" />
        <source>{path}: a row has an invalid date ({detail}). Correct it.</source>
        <comment>weather_invalid_date</comment>
        <translation>{path}：有一行的日期无效（{detail}）。请更正。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="377" />
        <source>{path}: is not used. Only a yield model that was fitted on several seasons uses weather.</source>
        <comment>weather_not_used</comment>
        <translation>{path}：未使用。只有用多个生长季拟合的产量模型才使用气象数据。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="378" />
        <source>{path}: has no numeric column. Add the weather variables.</source>
        <comment>weather_without_numbers</comment>
        <translation>{path}：没有数值列。请添加气象变量。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="379" />
        <source>WebGPU found no GPU</source>
        <comment>webgpu_adapter_missing</comment>
        <translation>WebGPU 未找到 GPU</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="380" />
        <source>{path}: its process died twice, last with exit status {exit_status}. Memory may have run out, or a file may be corrupt. Run this study alone with plotsight run.</source>
        <comment>worker_process_died</comment>
        <translation>{path}：其进程两次异常终止，最后一次的退出码为 {exit_status}。可能是内存不足或文件损坏。请用 plotsight run 单独运行此研究。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="381" />
        <source>{path}: the worker has PlotSight {worker_version}. Install {expected_version} on every worker.</source>
        <comment>worker_version_mismatch</comment>
        <translation>{path}：工作节点的 PlotSight 为 {worker_version}。请在每个工作节点上安装 {expected_version}。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="382" />
        <source>Writing maps</source>
        <comment>writing_maps</comment>
        <translation>正在写入地图</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="383" />
        <source>Writing the model</source>
        <comment>writing_model</comment>
        <translation>正在写入模型</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="384" />
        <source>Writing tables</source>
        <comment>writing_report_tables</comment>
        <translation>正在写入表格</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="385" />
        <source>Writing results</source>
        <comment>writing_results</comment>
        <translation>正在写入结果</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="386" />
        <source>{path}: {yield_count} yields are excluded, because their groups have fewer than {min_count} yields, or only equal ones.</source>
        <comment>yield_groups_too_small</comment>
        <translation>{path}：已排除 {yield_count} 个产量值，因为其分组的产量值少于 {min_count} 个，或全部相同。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="387" />
        <source>{study}: {plot_count} plots get a yield index but no yield, because the yield level does not transfer to another site, season or group. For yields, fill in the column {column} for {min_plot_count} or more plots of each group.</source>
        <comment>yield_level_unknown</comment>
        <translation>{study}：{plot_count} 个小区只有产量指数而没有产量，因为产量水平不能迁移到其他地点、生长季或分组。如需产量，请为每个分组至少 {min_plot_count} 个小区填写 {column} 列。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="388" />
        <source>{path}: column {column} holds the yields of {training_study}, which had other imagery, so it is not used. Replace them with this season's yields.</source>
        <comment>yields_from_other_season</comment>
        <translation>{path}：{column} 列是 {training_study} 的产量，而该研究的影像不同，因此未使用。请替换为本生长季的产量。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="389" />
        <source>These fields have faded, so a weak zone may only be ripening earlier: {plot_ids}.</source>
        <comment>zones_after_fading</comment>
        <translation>以下田块已褪绿，长势弱的分区可能只是成熟较早：{plot_ids}。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="390" />
        <source>{path}: has no health map of {date}. Give one of {dates}.</source>
        <comment>zones_date_not_mapped</comment>
        <translation>{path}：没有 {date} 的健康图。请指定以下之一：{dates}。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="391" />
        <source>These fields are ripening, so a weak zone may only be ripening earlier: {plot_ids}.</source>
        <comment>zones_while_ripening</comment>
        <translation>以下田块正在成熟，长势弱的分区可能只是成熟较早：{plot_ids}。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="392" />
        <source>These fields have no cloud mask, so haze or a cloud's shadow may be mistaken for weak crop: {plot_ids}.</source>
        <comment>zones_without_cloud_mask</comment>
        <translation>以下田块没有云掩膜，雾霾或云影可能被误判为长势弱：{plot_ids}。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="393" />
        <source>{path}: has no health maps. Give the results of plotsight run on colour or spectral imagery.</source>
        <comment>zones_without_health_maps</comment>
        <translation>{path}：没有健康图。请提供对彩色或光谱影像执行 plotsight run 的结果。</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="394" />
        <source>These fields were flown without NIR, so shadows and seams may be mistaken for weak crop: {plot_ids}.</source>
        <comment>zones_without_nir</comment>
        <translation>以下田块航拍时没有近红外，阴影和拼接缝可能被误判为长势弱：{plot_ids}。</translation>
    </message>
</context><context>
    <name>EnginePage</name>
    <message>
        <location filename="../plugin/install/page.py" line="45" />
        <source>Builds the engine in a folder of its own. QGIS's Python is not changed.</source>
        <translation>在独立的文件夹中安装引擎，不改动 QGIS 的 Python。</translation>
    </message>
    <message>
        <location filename="../plugin/install/page.py" line="47" />
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <location filename="../plugin/install/page.py" line="48" />
        <source>Tests the engine, and names any fault and its fix.</source>
        <translation>测试引擎，并指出故障及解决办法。</translation>
    </message>
    <message>
        <location filename="../plugin/install/page.py" line="49" />
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <location filename="../plugin/install/page.py" line="50" />
        <source>Stops, and leaves any earlier engine as it is.</source>
        <translation>停止，原有引擎保持不变。</translation>
    </message>
    <message>
        <location filename="../plugin/install/page.py" line="54" />
        <source>Copy this into a report of a problem.</source>
        <translation>反馈问题时请复制此内容。</translation>
    </message>
    <message>
        <location filename="../plugin/install/page.py" line="55" />
        <source>Details</source>
        <translation>详细信息</translation>
    </message>
    <message>
        <location filename="../plugin/install/page.py" line="110" />
        <source>Checking the engine.</source>
        <translation>正在检查引擎。</translation>
    </message>
    <message>
        <location filename="../plugin/install/page.py" line="144" />
        <source>Cancelled. Nothing was changed.</source>
        <translation>已取消，未做任何更改。</translation>
    </message>
    <message>
        <location filename="../plugin/install/page.py" line="145" />
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <location filename="../plugin/install/page.py" line="156" />
        <source>Installing the engine. You can go on using QGIS.</source>
        <translation>正在安装引擎。您可以继续使用 QGIS。</translation>
    </message>
    <message>
        <location filename="../plugin/install/page.py" line="157" />
        <source>3 GB</source>
        <translation>3 GB</translation>
    </message>
    <message>
        <location filename="../plugin/install/page.py" line="157" />
        <source>200 MB</source>
        <translation>200 MB</translation>
    </message>
    <message>
        <location filename="../plugin/install/page.py" line="158" />
        <source>Installing the engine with the packages for calibration, which add a download of about {}. You can go on using QGIS.</source>
        <translation>正在安装引擎及校准所需的软件包，后者需额外下载约 {}。您可以继续使用 QGIS。</translation>
    </message>
    <message>
        <location filename="../plugin/install/page.py" line="167" />
        <source>Install the engine</source>
        <translation>安装引擎</translation>
    </message>
    <message>
        <location filename="../plugin/install/page.py" line="169" />
        <source>The engine is ready.</source>
        <translation>引擎已就绪。</translation>
    </message>
    <message>
        <location filename="../plugin/install/page.py" line="169" />
        <source>Install again</source>
        <translation>重新安装</translation>
    </message>
    <message>
        <location filename="../plugin/install/page.py" line="171" />
        <source>The engine is from another version of PlotSight, or has moved.</source>
        <translation>引擎来自其他版本的 PlotSight，或已被移动。</translation>
    </message>
    <message>
        <location filename="../plugin/install/page.py" line="174" />
        <source>Update the engine</source>
        <translation>更新引擎</translation>
    </message>
    <message>
        <location filename="../plugin/install/page.py" line="176" />
        <source>Using the engine {}.</source>
        <translation>正在使用引擎 {}。</translation>
    </message>
    <message>
        <location filename="../plugin/install/page.py" line="180" />
        <source>{} is not there. Choose another engine, or install one.</source>
        <translation>{} 不存在。请选择其他引擎，或安装一个。</translation>
    </message>
    <message>
        <location filename="../plugin/install/page.py" line="183" />
        <source>{} is version {}, but the plugin is {}. Update it, or install one.</source>
        <translation>{} 的版本为 {}，而插件为 {}。请更新该引擎，或另行安装。</translation>
    </message>
    <message>
        <location filename="../plugin/install/page.py" line="191" />
        <source>PlotSight works with an engine of its own, outside QGIS. Installing it downloads about 300 MB, or over 1 GB for an NVIDIA card, and needs no administrator.</source>
        <translation>PlotSight 使用独立于 QGIS 的引擎。安装需下载约 300 MB，使用 NVIDIA 显卡时超过 1 GB，无需管理员权限。</translation>
    </message>
    <message>
        <location filename="../plugin/install/page.py" line="211" />
        <source>The engine works.</source>
        <translation>引擎工作正常。</translation>
    </message>
</context><context>
    <name>EngineProcess</name>
    <message>
        <location filename="../plugin/client/engine_process.py" line="56" />
        <source>The engine is not installed. Install it under Settings.</source>
        <translation>尚未安装引擎。请在“设置”页安装。</translation>
    </message>
    <message>
        <location filename="../plugin/client/engine_process.py" line="111" />
        <source>The engine stopped without a result. Check the engine under Settings, and see PlotSight in the Log Messages panel.</source>
        <translation>引擎已停止，未产生结果。请在“设置”页检查引擎，并查看“日志信息”面板中的 PlotSight。</translation>
    </message>
    <message>
        <location filename="../plugin/client/engine_process.py" line="119" />
        <source>{} could not be started. Install the engine again under Settings.</source>
        <translation>无法启动 {}。请在“设置”页重新安装引擎。</translation>
    </message>
</context><context>
    <name>FieldBookForm</name>
    <message>
        <location filename="../plugin/study/field_book_form.py" line="41" />
        <source>Tables</source>
        <translation>表格</translation>
    </message>
    <message>
        <location filename="../plugin/study/field_book_form.py" line="42" />
        <source>None: use the layer's columns</source>
        <translation>无：使用图层中的列</translation>
    </message>
    <message>
        <location filename="../plugin/study/field_book_form.py" line="43" />
        <source>A CSV or Excel file with a row for each plot: lines, scores, yields.</source>
        <translation>每个小区占一行的 CSV 或 Excel 文件：品系、评分、产量。</translation>
    </message>
    <message>
        <location filename="../plugin/study/field_book_form.py" line="46" />
        <source>Needed only if several sheets have the id column.</source>
        <translation>仅当多个工作表都有编号列时才需要。</translation>
    </message>
    <message>
        <location filename="../plugin/study/field_book_form.py" line="48" />
        <source>The book's column with the same ids as the plot layer.</source>
        <translation>记载表中与小区图层编号一致的列。</translation>
    </message>
    <message>
        <location filename="../plugin/study/field_book_form.py" line="52" />
        <source>The line or variety. The report ranks them.</source>
        <translation>品系或品种。报告会对其排名。</translation>
    </message>
    <message>
        <location filename="../plugin/study/field_book_form.py" line="53" />
        <source>With the column, a plot's place in the trial.</source>
        <translation>与列一起确定小区在试验中的位置。</translation>
    </message>
    <message>
        <location filename="../plugin/study/field_book_form.py" line="54" />
        <source>With the row, a plot's place in the trial.</source>
        <translation>与行一起确定小区在试验中的位置。</translation>
    </message>
    <message>
        <location filename="../plugin/study/field_book_form.py" line="55" />
        <source>The replicate of the trial's design.</source>
        <translation>试验设计中的重复。</translation>
    </message>
    <message>
        <location filename="../plugin/study/field_book_form.py" line="56" />
        <source>The block of the trial's design.</source>
        <translation>试验设计中的区组。</translation>
    </message>
    <message>
        <location filename="../plugin/study/field_book_form.py" line="60" />
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <location filename="../plugin/study/field_book_form.py" line="61" />
        <source>Sheet</source>
        <translation>工作表</translation>
    </message>
    <message>
        <location filename="../plugin/study/field_book_form.py" line="62" />
        <source>Plot id</source>
        <translation>小区编号</translation>
    </message>
    <message>
        <location filename="../plugin/study/field_book_form.py" line="63" />
        <source>Only rows</source>
        <translation>筛选行</translation>
    </message>
    <message>
        <location filename="../plugin/study/field_book_form.py" line="64" />
        <source>Genotype</source>
        <translation>基因型</translation>
    </message>
    <message>
        <location filename="../plugin/study/field_book_form.py" line="65" />
        <source>Row</source>
        <translation>行</translation>
    </message>
    <message>
        <location filename="../plugin/study/field_book_form.py" line="66" />
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <location filename="../plugin/study/field_book_form.py" line="67" />
        <source>Replicate</source>
        <translation>重复</translation>
    </message>
    <message>
        <location filename="../plugin/study/field_book_form.py" line="68" />
        <source>Block</source>
        <translation>区组</translation>
    </message>
</context><context>
    <name>FlightsPage</name>
    <message>
        <location filename="../plugin/study/flights_page.py" line="53" />
        <source>Are these bands right?</source>
        <translation>这些波段正确吗？</translation>
    </message>
    <message>
        <location filename="../plugin/study/flights_page.py" line="58" />
        <source>1. Add your mosaics. Their dates and sensors are read from their names.

2. Under Plots, choose or draw the outlines.

3. Press Run.</source>
        <translation>1. 添加正射影像。日期和传感器将从名称中读取。

2. 在“小区”页选择或绘制边界。

3. 点击“运行”。</translation>
    </message>
    <message>
        <location filename="../plugin/study/flights_page.py" line="97" />
        <source>Flights: {}</source>
        <translation>航次：{}</translation>
    </message>
    <message>
        <location filename="../plugin/study/flights_page.py" line="115" />
        <source>{} has another CRS in QGIS than in its file. Export it as a GeoTIFF, and use that.</source>
        <translation>{} 在 QGIS 中的 CRS 与文件中的不同。请将其导出为 GeoTIFF 后使用。</translation>
    </message>
    <message>
        <location filename="../plugin/study/flights_page.py" line="126" />
        <source>The project has no image that is a file. Add a folder instead.</source>
        <translation>工程中没有以文件形式存储的影像。请改为添加文件夹。</translation>
    </message>
    <message>
        <location filename="../plugin/study/flights_page.py" line="179" />
        <source>Files that are unreadable or have no position were left out: {} ({})</source>
        <translation>已略过无法读取或没有地理位置的文件：{} 个（{}）</translation>
    </message>
    <message>
        <location filename="../plugin/study/flights_page.py" line="185" />
        <source>No new image was found. Choose a folder with GeoTIFF mosaics.</source>
        <translation>未找到新影像。请选择包含 GeoTIFF 正射影像的文件夹。</translation>
    </message>
    <message>
        <location filename="../plugin/study/flights_page.py" line="217" />
        <source>Folder of mosaics</source>
        <translation>正射影像文件夹</translation>
    </message>
    <message>
        <location filename="../plugin/study/flights_page.py" line="221" />
        <source>Mosaics</source>
        <translation>正射影像</translation>
    </message>
    <message>
        <location filename="../plugin/study/flights_page.py" line="226" />
        <source>Add folder…</source>
        <translation>添加文件夹…</translation>
    </message>
    <message>
        <location filename="../plugin/study/flights_page.py" line="227" />
        <source>Add all mosaics in a folder and its subfolders.</source>
        <translation>添加文件夹及其子文件夹中的所有正射影像。</translation>
    </message>
    <message>
        <location filename="../plugin/study/flights_page.py" line="231" />
        <source>Add files…</source>
        <translation>添加文件…</translation>
    </message>
    <message>
        <location filename="../plugin/study/flights_page.py" line="232" />
        <source>Add mosaics, the files of single bands, or Sentinel-2 ZIPs.</source>
        <translation>添加正射影像、单波段文件或 Sentinel-2 ZIP 文件。</translation>
    </message>
    <message>
        <location filename="../plugin/study/flights_page.py" line="236" />
        <source>Add layers</source>
        <translation>添加图层</translation>
    </message>
    <message>
        <location filename="../plugin/study/flights_page.py" line="236" />
        <source>Add the images of this project.</source>
        <translation>添加本工程中的影像。</translation>
    </message>
    <message>
        <location filename="../plugin/study/flights_page.py" line="243" />
        <source>Change the date, sensor or bands of the selected images</source>
        <translation>更改所选影像的日期、传感器或波段</translation>
    </message>
    <message>
        <location filename="../plugin/study/flights_page.py" line="248" />
        <source>Show the selected image on the map</source>
        <translation>在地图上显示所选影像</translation>
    </message>
    <message>
        <location filename="../plugin/study/flights_page.py" line="253" />
        <source>Join the selected one-band files into one image</source>
        <translation>将所选单波段文件合成为一幅影像</translation>
    </message>
    <message>
        <location filename="../plugin/study/flights_page.py" line="258" />
        <source>Take the selected images off the list</source>
        <translation>从列表中移除所选影像</translation>
    </message>
    <message>
        <location filename="../plugin/study/flights_page.py" line="275" />
        <source>By default the plot layer's name</source>
        <translation>默认与小区图层同名</translation>
    </message>
    <message>
        <location filename="../plugin/study/flights_page.py" line="276" />
        <source>Such as Fargo 2024. Results and reports carry it.</source>
        <translation>例如“新乡 2024”。结果和报告将使用此名称。</translation>
    </message>
    <message>
        <location filename="../plugin/study/flights_page.py" line="278" />
        <source>Such as wheat. Reports never pool different crops.</source>
        <translation>例如小麦。报告不会合并不同的作物。</translation>
    </message>
    <message>
        <location filename="../plugin/study/flights_page.py" line="280" />
        <source>Helps a model carry over to another season.</source>
        <translation>有助于将模型用于其他生长季。</translation>
    </message>
    <message>
        <location filename="../plugin/study/flights_page.py" line="282" />
        <source>Later flights do not count for lodging or yield.</source>
        <translation>此后的航次不用于倒伏和产量。</translation>
    </message>
    <message>
        <location filename="../plugin/study/flights_page.py" line="285" />
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <location filename="../plugin/study/flights_page.py" line="286" />
        <source>Crop</source>
        <translation>作物</translation>
    </message>
    <message>
        <location filename="../plugin/study/flights_page.py" line="288" />
        <source>Sown</source>
        <translation>播种期</translation>
    </message>
    <message>
        <location filename="../plugin/study/flights_page.py" line="289" />
        <source>Harvested</source>
        <translation>收获期</translation>
    </message>
    <message>
        <location filename="../plugin/study/flights_page.py" line="293" />
        <source>Name, crop and season</source>
        <translation>名称、作物和生长季</translation>
    </message>
</context><context>
    <name>ImageDialog</name>
    <message>
        <location filename="../plugin/study/image_dialog.py" line="48" />
        <source>{} images</source>
        <translation>{} 幅影像</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_dialog.py" line="55" />
        <source>Files, in order: {}</source>
        <translation>文件顺序：{}</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_dialog.py" line="71" />
        <source>The day of the flight. A terrain model needs none.</source>
        <translation>航拍日期。地形模型无需日期。</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_dialog.py" line="76" />
        <source>Several</source>
        <translation>多个</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_dialog.py" line="78" />
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_dialog.py" line="82" />
        <source>d MMMM yyyy</source>
        <translation>yyyy年M月d日</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_dialog.py" line="84" />
        <source>Take this date</source>
        <translation>使用此日期</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_dialog.py" line="90" />
        <source>The name may mean</source>
        <translation>名称可能表示</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_dialog.py" line="91" />
        <source>What the image holds.</source>
        <translation>影像的内容。</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_dialog.py" line="93" />
        <source>Sensor</source>
        <translation>传感器</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_dialog.py" line="96" />
        <source>Tell from the season</source>
        <translation>根据整季数据判断</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_dialog.py" line="97" />
        <source>Green</source>
        <translation>青绿期</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_dialog.py" line="98" />
        <source>Ripening</source>
        <translation>成熟期</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_dialog.py" line="100" />
        <source>Yellowing is called disease or deficiency only in a crop that should be green.</source>
        <translation>只有在作物本应为绿色时，黄化才会被判为病害或缺素。</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_dialog.py" line="105" />
        <source>Crop stage</source>
        <translation>生育期</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_dialog.py" line="110" />
        <source>Pick the camera and software, or type the bands in file order: red, green, blue, red_edge, nir. Wavelengths in nm work too.</source>
        <translation>选择相机和软件，或按文件中的顺序输入波段：red, green, blue, red_edge, nir。也可输入以 nm 为单位的波长。</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_dialog.py" line="119" />
        <source>Pick a camera, or type: blue, green, red, red_edge, nir</source>
        <translation>选择相机，或输入：blue, green, red, red_edge, nir</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_dialog.py" line="123" />
        <source>Band order</source>
        <translation>波段顺序</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_dialog.py" line="125" />
        <source>Keep this order even if the pixels speak against it</source>
        <translation>即使与像元值不符也保持此顺序</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_dialog.py" line="128" />
        <source>For a purple crop or blue mulch, for example.</source>
        <translation>例如紫色作物或蓝色地膜。</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_dialog.py" line="136" />
        <source>Scale</source>
        <translation>比例系数</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_dialog.py" line="137" />
        <source>Offset</source>
        <translation>偏移量</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_dialog.py" line="149" />
        <location filename="../plugin/study/image_dialog.py" line="139" />
        <source>From the file</source>
        <translation>从文件读取</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_dialog.py" line="141" />
        <source>Stored value × scale + offset is reflectance, temperature or height. A scale may be written as 0.0001 or 1/32768.</source>
        <translation>存储值 × 比例系数 + 偏移量 = 反射率、温度或高度。比例系数可写作 0.0001 或 1/32768。</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_dialog.py" line="150" />
        <source>Of temperatures or heights.</source>
        <translation>温度或高度的单位。</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_dialog.py" line="153" />
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_dialog.py" line="194" />
        <source>{} can be read in two ways. Leave out any thousands separator.</source>
        <translation>{} 有两种读法。请去掉千位分隔符。</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_dialog.py" line="201" />
        <source>{} is not a number. Type one such as 0.0001.</source>
        <translation>{} 不是数字。请输入数字，例如 0.0001。</translation>
    </message>
</context><context>
    <name>ImageTable</name>
    <message>
        <location filename="../plugin/study/image_table.py" line="20" />
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_table.py" line="20" />
        <source>Sensor</source>
        <translation>传感器</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_table.py" line="20" />
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_table.py" line="27" />
        <source>Images of one date make a flight. Double-click one to change it.</source>
        <translation>同一日期的影像构成一个航次。双击影像可修改。</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_table.py" line="46" />
        <source>All dates</source>
        <translation>所有日期</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_table.py" line="46" />
        <source>Which date?</source>
        <translation>哪个日期？</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_table.py" line="52" />
        <source>The date is from the file's name.</source>
        <translation>日期取自文件名。</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_table.py" line="53" />
        <source>The date is from the file's metadata.</source>
        <translation>日期取自文件的元数据。</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_table.py" line="54" />
        <source>The date is from a folder's name.</source>
        <translation>日期取自文件夹名。</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_table.py" line="61" />
        <source>Double-click to say what it holds.</source>
        <translation>双击以指定其内容。</translation>
    </message>
</context><context>
    <name>InstallOptions</name>
    <message>
        <location filename="../plugin/install/options.py" line="24" />
        <source>Installation options</source>
        <translation>安装选项</translation>
    </message>
    <message>
        <location filename="../plugin/install/options.py" line="27" />
        <source>Best for this computer</source>
        <translation>最适合本机</translation>
    </message>
    <message>
        <location filename="../plugin/install/options.py" line="28" />
        <source>NVIDIA card (CUDA)</source>
        <translation>NVIDIA 显卡（CUDA）</translation>
    </message>
    <message>
        <location filename="../plugin/install/options.py" line="29" />
        <source>Other card (WebGPU)</source>
        <translation>其他显卡（WebGPU）</translation>
    </message>
    <message>
        <location filename="../plugin/install/options.py" line="30" />
        <source>Processor only</source>
        <translation>仅处理器</translation>
    </message>
    <message>
        <location filename="../plugin/install/options.py" line="34" />
        <source>From the internet</source>
        <translation>从互联网下载</translation>
    </message>
    <message>
        <location filename="../plugin/install/options.py" line="35" />
        <source>From the internet, and keep a copy</source>
        <translation>从互联网下载并保留副本</translation>
    </message>
    <message>
        <location filename="../plugin/install/options.py" line="36" />
        <source>From a folder of wheels</source>
        <translation>从 wheel 文件夹安装</translation>
    </message>
    <message>
        <location filename="../plugin/install/options.py" line="38" />
        <source>Add its packages now</source>
        <translation>现在就安装其软件包</translation>
    </message>
    <message>
        <location filename="../plugin/install/options.py" line="45" />
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <location filename="../plugin/install/options.py" line="45" />
        <source>CUDA adds a download of over 1 GB.</source>
        <translation>CUDA 需额外下载 1 GB 以上。</translation>
    </message>
    <message>
        <location filename="../plugin/install/options.py" line="47" />
        <source>Calibration</source>
        <translation>校准</translation>
    </message>
    <message>
        <location filename="../plugin/install/options.py" line="49" />
        <source>Otherwise they are added when you first calibrate a model.</source>
        <translation>否则将在首次校准模型时安装。</translation>
    </message>
    <message>
        <location filename="../plugin/install/options.py" line="51" />
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <location filename="../plugin/install/options.py" line="51" />
        <source>Where the engine is installed.</source>
        <translation>引擎的安装位置。</translation>
    </message>
    <message>
        <location filename="../plugin/install/options.py" line="53" />
        <source>Packages</source>
        <translation>软件包</translation>
    </message>
    <message>
        <location filename="../plugin/install/options.py" line="55" />
        <source>For a computer without internet, keep a copy on one that has it.</source>
        <translation>如需在未联网的计算机上安装，请先在联网的计算机上保留副本。</translation>
    </message>
    <message>
        <location filename="../plugin/install/options.py" line="58" />
        <source>Wheels</source>
        <translation>Wheel 文件夹</translation>
    </message>
    <message>
        <location filename="../plugin/install/options.py" line="60" />
        <source>The folder with the copy of the packages.</source>
        <translation>存放软件包副本的文件夹。</translation>
    </message>
    <message>
        <location filename="../plugin/install/options.py" line="63" />
        <source>Existing engine</source>
        <translation>现有引擎</translation>
    </message>
    <message>
        <location filename="../plugin/install/options.py" line="65" />
        <source>A plotsight program that you installed with pip, to be used instead.</source>
        <translation>改用您通过 pip 安装的 plotsight 程序。</translation>
    </message>
    <message>
        <location filename="../plugin/install/options.py" line="78" />
        <source>Choose a folder for the engine.</source>
        <translation>请选择引擎的文件夹。</translation>
    </message>
    <message>
        <location filename="../plugin/install/options.py" line="82" />
        <source>Choose the folder of wheels.</source>
        <translation>请选择 wheel 文件夹。</translation>
    </message>
</context><context>
    <name>InstallThread</name>
    <message>
        <location filename="../plugin/install/build.py" line="70" />
        <source>Another QGIS is installing into {}. Wait for it, and try again.</source>
        <translation>另一个 QGIS 正在向 {} 安装。请等它完成后重试。</translation>
    </message>
    <message>
        <location filename="../plugin/install/build.py" line="82" />
        <source>{}: {}. Choose another folder, and try again.</source>
        <translation>{}：{}。请选择其他文件夹后重试。</translation>
    </message>
    <message>
        <location filename="../plugin/install/build.py" line="89" />
        <source>Looking at this computer</source>
        <translation>正在检测本机</translation>
    </message>
    <message>
        <location filename="../plugin/install/build.py" line="145" />
        <location filename="../plugin/install/build.py" line="95" />
        <source>Fetching {}</source>
        <translation>正在下载 {}</translation>
    </message>
    <message>
        <location filename="../plugin/install/build.py" line="108" />
        <source>Setting up Python</source>
        <translation>正在准备 Python</translation>
    </message>
    <message>
        <location filename="../plugin/install/build.py" line="114" />
        <source>Testing the engine</source>
        <translation>正在测试引擎</translation>
    </message>
    <message>
        <location filename="../plugin/install/build.py" line="134" />
        <source>Fetching packages</source>
        <translation>正在下载软件包</translation>
    </message>
    <message>
        <location filename="../plugin/install/build.py" line="138" />
        <source>Installing {} ({} of {})</source>
        <translation>正在安装 {}（第 {} 个，共 {} 个）</translation>
    </message>
    <message>
        <location filename="../plugin/install/build.py" line="149" />
        <source>Python could not be added to the copy, so the other computer needs Python {}.</source>
        <translation>无法将 Python 加入副本，因此另一台计算机需要安装 Python {}。</translation>
    </message>
    <message>
        <location filename="../plugin/install/build.py" line="152" />
        <source>Building the engine</source>
        <translation>正在构建引擎</translation>
    </message>
    <message>
        <location filename="../plugin/install/build.py" line="170" />
        <source>The new engine failed its test. {}</source>
        <translation>新引擎未通过测试。{}</translation>
    </message>
</context><context>
    <name>ModelFilesForm</name>
    <message>
        <location filename="../plugin/dock/model_files.py" line="24" />
        <source>Health</source>
        <translation>健康</translation>
    </message>
    <message>
        <location filename="../plugin/dock/model_files.py" line="24" />
        <source>Bundled symptoms</source>
        <translation>内置症状模型</translation>
    </message>
    <message>
        <location filename="../plugin/dock/model_files.py" line="25" />
        <source>Lodging</source>
        <translation>倒伏</translation>
    </message>
    <message>
        <location filename="../plugin/dock/model_files.py" line="25" />
        <source>From heights</source>
        <translation>根据株高</translation>
    </message>
    <message>
        <location filename="../plugin/dock/model_files.py" line="26" />
        <source>Yield</source>
        <translation>产量</translation>
    </message>
    <message>
        <location filename="../plugin/dock/model_files.py" line="26" />
        <source>Bundled index</source>
        <translation>内置指数</translation>
    </message>
    <message>
        <location filename="../plugin/dock/model_files.py" line="29" />
        <source>Models</source>
        <translation>模型</translation>
    </message>
    <message>
        <location filename="../plugin/dock/model_files.py" line="31" />
        <source>A calibrated model, which every run uses. Clear it to go back.</source>
        <translation>已校准的模型，每次运行都会使用。清空即恢复默认。</translation>
    </message>
</context><context>
    <name>PlotSight</name>
    <message>
        <location filename="../declared_labels.py" line="1" />
        <source>A flight after harvest was left out</source>
        <translation>已排除收获后的航次</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="2" />
        <source>A flight gave no height</source>
        <translation>某航次未得出株高</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="3" />
        <source>A flight is shifted against the plots</source>
        <translation>某航次的影像相对小区有偏移</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="4" />
        <source>A flight missed the plot</source>
        <translation>某航次未拍到本小区</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="5" />
        <source>A flight saw only part of the plot</source>
        <translation>某航次只拍到本小区的一部分</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="6" />
        <source>A flight's bands are misaligned</source>
        <translation>某航次的波段未对齐</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="7" />
        <source>A flight's reflectance is implausible</source>
        <translation>某航次的反射率不合理</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="8" />
        <source>A thermal band is in an unknown unit</source>
        <translation>某热红外波段的单位未知</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="9" />
        <source>Alley share of the outline</source>
        <translation>边界内走道占比</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="10" />
        <source>An unreliable DSM was left out</source>
        <translation>已排除不可靠的 DSM</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="11" />
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="12" />
        <source>Canopy cover</source>
        <translation>冠层覆盖度</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="13" />
        <source>Canopy temperature</source>
        <translation>冠层温度</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="14" />
        <source>Confidence in the lodging grade</source>
        <translation>倒伏等级置信度</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="15" />
        <source>DSM pixel size</source>
        <translation>DSM 像元大小</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="16" />
        <source>GLCM contrast</source>
        <translation>GLCM 对比度</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="17" />
        <source>GLCM correlation</source>
        <translation>GLCM 相关性</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="18" />
        <source>GLCM dissimilarity</source>
        <translation>GLCM 相异性</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="19" />
        <source>GLCM entropy</source>
        <translation>GLCM 熵</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="20" />
        <source>GLCM homogeneity</source>
        <translation>GLCM 同质性</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="21" />
        <source>GLCM mean</source>
        <translation>GLCM 均值</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="22" />
        <source>GLCM second moment</source>
        <translation>GLCM 二阶矩</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="23" />
        <source>GLCM variance</source>
        <translation>GLCM 方差</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="24" />
        <source>Green cover</source>
        <translation>绿色覆盖度</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="25" />
        <source>Health classes</source>
        <translation>健康类别</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="26" />
        <source>Health index</source>
        <translation>健康指数</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="27" />
        <source>Health index of the canopy</source>
        <translation>冠层健康指数</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="28" />
        <source>Health score</source>
        <translation>健康评分</translation>
    </message>
    <message>
        <location filename="../plugin/regions/atlas_texts.py" line="20" />
        <location filename="../declared_labels.py" line="29" />
        <source>Healthy</source>
        <translation>健康</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="30" />
        <source>Healthy share of the canopy</source>
        <translation>健康冠层占比</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="31" />
        <source>Height</source>
        <translation>株高</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="32" />
        <source>Lodged share, from heights</source>
        <translation>倒伏比例（根据株高）</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="33" />
        <source>Lodging grade</source>
        <translation>倒伏等级</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="34" />
        <source>Lodging needs a DSM, or your scores</source>
        <translation>评定倒伏需要 DSM 或您的评分</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="35" />
        <source>Lodging score</source>
        <translation>倒伏评分</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="36" />
        <source>Mean canopy height</source>
        <translation>平均冠层高度</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="37" />
        <source>Mean height</source>
        <translation>平均高度</translation>
    </message>
    <message>
        <location filename="../plugin/regions/atlas_texts.py" line="21" />
        <location filename="../declared_labels.py" line="38" />
        <source>Mild disease</source>
        <translation>轻度病害</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="39" />
        <source>No DSM showed the crop tall enough to measure lodging</source>
        <translation>各 DSM 中其株高均不足以测量倒伏</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="40" />
        <source>No flight saw the plot green, so its yield is unknown</source>
        <translation>没有航次在青绿期拍到本小区，因此产量未知</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="41" />
        <source>No imagery gave a health index</source>
        <translation>没有影像可得出健康指数</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="42" />
        <source>No imagery tells plants from soil</source>
        <translation>没有可区分植株与土壤的影像</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="43" />
        <source>No plant was seen on some date</source>
        <translation>某个日期未见植株</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="44" />
        <source>Nothing tells whether the yellowing is ripening</source>
        <translation>无法判断其黄化是否因成熟所致</translation>
    </message>
    <message>
        <location filename="../plugin/regions/atlas_texts.py" line="23" />
        <location filename="../declared_labels.py" line="45" />
        <source>Nutrient deficiency</source>
        <translation>养分缺乏</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="46" />
        <source>Observed share of the plot</source>
        <translation>小区已观测占比</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="47" />
        <source>One DSM misses lodging if the whole plot lies flat</source>
        <translation>仅有一幅 DSM 时，整个小区全部倒伏会被漏判</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="48" />
        <source>Pixels are too coarse for symptoms</source>
        <translation>像元过大，无法识别症状</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="49" />
        <source>Predicted yield</source>
        <translation>预测产量</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="50" />
        <source>Predicted yield, lower bound</source>
        <translation>预测产量下限</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="51" />
        <source>Predicted yield, upper bound</source>
        <translation>预测产量上限</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="52" />
        <source>Relative vigour</source>
        <translation>相对长势</translation>
    </message>
    <message>
        <location filename="../plugin/regions/atlas_texts.py" line="24" />
        <location filename="../declared_labels.py" line="53" />
        <source>Ripening</source>
        <translation>成熟期</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="54" />
        <source>Ripening share</source>
        <translation>成熟部分占比</translation>
    </message>
    <message>
        <location filename="../plugin/regions/atlas_texts.py" line="22" />
        <location filename="../declared_labels.py" line="55" />
        <source>Severe disease</source>
        <translation>重度病害</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="56" />
        <source>Share discoloured, cause unknown</source>
        <translation>变色占比（原因未知）</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="57" />
        <source>Share of the plot with a height</source>
        <translation>小区内有高度数据的占比</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="58" />
        <source>Share with mild disease</source>
        <translation>轻度病害占比</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="59" />
        <source>Share with nutrient deficiency</source>
        <translation>养分缺乏占比</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="60" />
        <source>Share with severe disease</source>
        <translation>重度病害占比</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="61" />
        <source>Some imagery is not reflectance</source>
        <translation>部分影像不是反射率数据</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="62" />
        <source>Temperature</source>
        <translation>温度</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="63" />
        <source>The canopy is thinner than any that was scored</source>
        <translation>其冠层比所有已评分的小区都稀疏</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="64" />
        <source>The group has too few plots to rank yield</source>
        <translation>其分组中的小区太少，无法对产量排名</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="65" />
        <source>The health index is estimated without NIR</source>
        <translation>健康指数是在没有近红外的情况下估算的</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="66" />
        <source>The plot is smaller than a pixel</source>
        <translation>本小区小于一个像元</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="67" />
        <source>The plot is unlike what your lodging model learned from</source>
        <translation>本小区与您的倒伏模型的训练数据差异较大</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="68" />
        <source>The plot is unlike what your yield model learned from</source>
        <translation>本小区与您的产量模型的训练数据差异较大</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="69" />
        <source>The plot's vigour cannot be compared</source>
        <translation>其长势无法比较</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="70" />
        <source>The run measured traits only</source>
        <translation>本次运行仅测量了性状</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="71" />
        <source>The whole crop faded, and the cause is unknown</source>
        <translation>作物整体褪绿，原因不明</translation>
    </message>
    <message>
        <location filename="../plugin/regions/atlas_texts.py" line="25" />
        <location filename="../declared_labels.py" line="72" />
        <source>Yellow or brown, cause unknown</source>
        <translation>发黄或变褐，原因不明</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="73" />
        <source>Yield index</source>
        <translation>产量指数</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="74" />
        <source>Yield is only a ranking, until it is calibrated</source>
        <translation>校准之前，产量只是排名</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="75" />
        <source>Your health model does not fit a flight</source>
        <translation>您的健康模型不适用于某航次</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="76" />
        <source>Your health model gave the plot no class</source>
        <translation>您的健康模型未给出其类别</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="77" />
        <source>Your health model is hardly better than guessing</source>
        <translation>您的健康模型与随机猜测相差无几</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="78" />
        <source>Your health model may have learned from the plot</source>
        <translation>您的健康模型可能用此小区训练过</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="79" />
        <source>Your health model was fitted on another date</source>
        <translation>您的健康模型是用其他日期的数据拟合的</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="80" />
        <source>Your lodging model is from another study</source>
        <translation>您的倒伏模型来自其他研究</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="81" />
        <source>Your lodging model is hardly better than guessing</source>
        <translation>您的倒伏模型与随机猜测相差无几</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="82" />
        <source>Your lodging model's flights missed the plot</source>
        <translation>您的倒伏模型所用的航次未拍到本小区</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="83" />
        <source>Your yield model is hardly better than guessing</source>
        <translation>您的产量模型与随机猜测相差无几</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="84" />
        <source>Your yield model saw too little of the plot</source>
        <translation>本小区可供您的产量模型使用的观测太少</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="85" />
        <source>{} of the canopy</source>
        <translation>冠层 {}</translation>
    </message>
    <message>
        <location filename="../plugin/client/viewing_worker.py" line="49" />
        <source>The engine is not installed. Install it under Settings.</source>
        <translation>尚未安装引擎。请在“设置”页安装。</translation>
    </message>
    <message>
        <location filename="../plugin/client/viewing_worker.py" line="88" />
        <source>The engine stopped. Try again, or check it under Settings.</source>
        <translation>引擎已停止。请重试，或在“设置”页检查引擎。</translation>
    </message>
    <message>
        <location filename="../plugin/dock/project_state.py" line="28" />
        <source>This project's study is from a later PlotSight. Upgrade to see it.</source>
        <translation>此工程中的研究来自更新版本的 PlotSight。请升级后查看。</translation>
    </message>
    <message>
        <location filename="../plugin/dock/training_files.py" line="53" />
        <source>{}: {}. Choose another results folder.</source>
        <translation>{}：{}。请选择其他结果文件夹。</translation>
    </message>
    <message>
        <location filename="../plugin/dock/training_files.py" line="54" />
        <source>Health examples</source>
        <translation>健康状况样本</translation>
    </message>
    <message>
        <location filename="../plugin/entry.py" line="42" />
        <source>PlotSight: crop health, lodging and yield for field plots</source>
        <translation>PlotSight：田间小区的作物健康、倒伏和产量</translation>
    </message>
    <message>
        <location filename="../plugin/fields/drawn_fields.py" line="35" />
        <source>Draw fields</source>
        <translation>绘制田块</translation>
    </message>
    <message>
        <location filename="../plugin/fields/drawn_fields.py" line="35" />
        <source>Click each field's corners on the map.</source>
        <translation>在地图上点击每个田块的角点。</translation>
    </message>
    <message>
        <location filename="../plugin/fields/drawn_fields.py" line="38" />
        <source>Remove last</source>
        <translation>删除上一个</translation>
    </message>
    <message>
        <location filename="../plugin/fields/drawn_fields.py" line="38" />
        <source>Delete the field that was drawn last.</source>
        <translation>删除最后绘制的田块。</translation>
    </message>
    <message>
        <location filename="../plugin/fields/drawn_fields.py" line="41" />
        <source>Name of the next field (optional)</source>
        <translation>下一个田块的名称（可选）</translation>
    </message>
    <message>
        <location filename="../plugin/fields/drawn_fields.py" line="42" />
        <source>Without a name, fields are numbered.</source>
        <translation>未命名的田块将自动编号。</translation>
    </message>
    <message>
        <location filename="../plugin/fields/drawn_fields.py" line="43" />
        <source>Click a field's corners, and right-click to close it. Backspace undoes.</source>
        <translation>点击田块的角点，单击右键闭合。按 Backspace 撤销。</translation>
    </message>
    <message>
        <location filename="../plugin/fields/drawn_fields.py" line="71" />
        <source>A field needs three or more corners, and sides that do not cross.</source>
        <translation>田块至少需要三个角点，且各边不能交叉。</translation>
    </message>
    <message>
        <location filename="../plugin/fields/drawn_fields.py" line="82" />
        <source>Another field is called {}. Give this one its own.</source>
        <translation>已有名为 {} 的田块。请另取一个名称。</translation>
    </message>
    <message>
        <location filename="../plugin/fields/drawn_fields.py" line="111" />
        <location filename="../plugin/fields/drawn_fields.py" line="93" />
        <source>{}: cannot be written. Choose another folder.</source>
        <translation>{}：无法写入。请选择其他文件夹。</translation>
    </message>
    <message>
        <location filename="../plugin/fields/grid_form.py" line="51" />
        <source>Click corners</source>
        <translation>点选角点</translation>
    </message>
    <message>
        <location filename="../plugin/fields/grid_form.py" line="51" />
        <source>Click the trial's four outer corners.</source>
        <translation>点击试验地的四个外角。</translation>
    </message>
    <message>
        <location filename="../plugin/fields/grid_form.py" line="54" />
        <source>Start again</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <location filename="../plugin/fields/grid_form.py" line="54" />
        <source>Remove the corners (Escape).</source>
        <translation>清除角点（Escape）。</translation>
    </message>
    <message>
        <location filename="../plugin/fields/grid_form.py" line="57" />
        <source>Save grid</source>
        <translation>保存网格</translation>
    </message>
    <message>
        <location filename="../plugin/fields/grid_form.py" line="58" />
        <source>Write the plots, and use them for the study.</source>
        <translation>保存小区，并用于本研究。</translation>
    </message>
    <message>
        <location filename="../plugin/fields/grid_form.py" line="62" />
        <source>Plots in each range, from corner 1 to corner 2.</source>
        <translation>每排的小区数，从角点 1 到角点 2。</translation>
    </message>
    <message>
        <location filename="../plugin/fields/grid_form.py" line="65" />
        <source>Ranges, from corner 1 to corner 4.</source>
        <translation>排数，从角点 1 到角点 4。</translation>
    </message>
    <message>
        <location filename="../plugin/fields/grid_form.py" line="68" />
        <source>The gap between neighbouring plots of a range.</source>
        <translation>同一排中相邻小区的间距。</translation>
    </message>
    <message>
        <location filename="../plugin/fields/grid_form.py" line="71" />
        <source>The alley between one range and the next.</source>
        <translation>相邻两排之间的走道。</translation>
    </message>
    <message>
        <location filename="../plugin/fields/grid_form.py" line="74" />
        <source>Cut from every side of each plot, to leave its border out.</source>
        <translation>从每个小区的各边向内缩进，以排除边行。</translation>
    </message>
    <message>
        <location filename="../plugin/fields/grid_form.py" line="77" />
        <source>The number of the plot in the first corner.</source>
        <translation>第一个角点处小区的编号。</translation>
    </message>
    <message>
        <location filename="../plugin/fields/grid_form.py" line="79" />
        <source>Along ranges</source>
        <translation>沿排</translation>
    </message>
    <message>
        <location filename="../plugin/fields/grid_form.py" line="79" />
        <source>Along rows</source>
        <translation>沿行</translation>
    </message>
    <message>
        <location filename="../plugin/fields/grid_form.py" line="81" />
        <source>Which way the numbers run; the white line shows it.</source>
        <translation>编号的走向，如白线所示。</translation>
    </message>
    <message>
        <location filename="../plugin/processing/grid.py" line="97" />
        <location filename="../plugin/fields/grid_form.py" line="83" />
        <source>Serpentine</source>
        <translation>蛇形</translation>
    </message>
    <message>
        <location filename="../plugin/fields/grid_form.py" line="85" />
        <source>Number back and forth, as a planter drives.</source>
        <translation>按播种机的行进路线往返编号。</translation>
    </message>
    <message>
        <location filename="../plugin/fields/grid_form.py" line="86" />
        <source>Start a new hundred with each range or row.</source>
        <translation>每排或每行从新的百位数开始编号。</translation>
    </message>
    <message>
        <location filename="../plugin/fields/grid_form.py" line="149" />
        <source>Corner 1: the outer corner of the first plot.</source>
        <translation>角点 1：第一个小区的外角。</translation>
    </message>
    <message>
        <location filename="../plugin/fields/grid_form.py" line="150" />
        <source>Corner 2: the other end of the first range.</source>
        <translation>角点 2：第一排的另一端。</translation>
    </message>
    <message>
        <location filename="../plugin/fields/grid_form.py" line="151" />
        <source>Corner 3: the far corner of the trial.</source>
        <translation>角点 3：试验地的对角。</translation>
    </message>
    <message>
        <location filename="../plugin/fields/grid_form.py" line="152" />
        <source>Corner 4: the last corner.</source>
        <translation>角点 4：最后一个角。</translation>
    </message>
    <message>
        <location filename="../plugin/fields/grid_form.py" line="166" />
        <source>{} plots of {:.2f} × {:.2f} m, numbered {} to {}. Drag a corner to adjust.</source>
        <translation>{} 个小区，每个 {:.2f} × {:.2f} m，编号 {} 至 {}。拖动角点可调整。</translation>
    </message>
    <message>
        <location filename="../plugin/processing/grid.py" line="52" />
        <location filename="../plugin/fields/grid_form.py" line="179" />
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <location filename="../plugin/processing/grid.py" line="57" />
        <location filename="../plugin/fields/grid_form.py" line="180" />
        <source>Ranges</source>
        <translation>排数</translation>
    </message>
    <message>
        <location filename="../plugin/fields/grid_form.py" line="181" />
        <source>Row gap</source>
        <translation>小区间距</translation>
    </message>
    <message>
        <location filename="../plugin/fields/grid_form.py" line="182" />
        <source>Alley</source>
        <translation>走道</translation>
    </message>
    <message>
        <location filename="../plugin/fields/grid_form.py" line="183" />
        <source>Buffer</source>
        <translation>内缩</translation>
    </message>
    <message>
        <location filename="../plugin/fields/grid_form.py" line="184" />
        <source>First id</source>
        <translation>起始编号</translation>
    </message>
    <message>
        <location filename="../plugin/fields/layer_styles.py" line="25" />
        <source>Strongest</source>
        <translation>最强</translation>
    </message>
    <message>
        <location filename="../plugin/fields/layer_styles.py" line="26" />
        <source>Stronger</source>
        <translation>较强</translation>
    </message>
    <message>
        <location filename="../plugin/fields/layer_styles.py" line="27" />
        <source>Middle</source>
        <translation>中等</translation>
    </message>
    <message>
        <location filename="../plugin/fields/layer_styles.py" line="28" />
        <source>Weaker</source>
        <translation>较弱</translation>
    </message>
    <message>
        <location filename="../plugin/fields/layer_styles.py" line="29" />
        <source>Weakest</source>
        <translation>最弱</translation>
    </message>
    <message>
        <location filename="../plugin/fields/layer_styles.py" line="30" />
        <source>Even field</source>
        <translation>长势均匀</translation>
    </message>
    <message>
        <location filename="../plugin/fields/layer_styles.py" line="31" />
        <source>No green crop</source>
        <translation>无绿色作物</translation>
    </message>
    <message>
        <location filename="../plugin/fields/layer_styles.py" line="32" />
        <source>Too small</source>
        <translation>面积过小</translation>
    </message>
    <message>
        <location filename="../plugin/fields/layer_styles.py" line="33" />
        <source>Not seen</source>
        <translation>未观测到</translation>
    </message>
    <message>
        <location filename="../plugin/fields/layer_styles.py" line="59" />
        <source>Weak patch</source>
        <translation>长势弱的斑块</translation>
    </message>
    <message>
        <location filename="../plugin/fields/layer_styles.py" line="60" />
        <source>Good crop, to compare</source>
        <translation>长势良好，供对照</translation>
    </message>
    <message>
        <location filename="../plugin/processing/grid.py" line="27" />
        <location filename="../plugin/fields/panel.py" line="37" />
        <source>Plot grid</source>
        <translation>小区网格</translation>
    </message>
    <message>
        <location filename="../plugin/regions/layers.py" line="67" />
        <location filename="../plugin/regions/atlas_texts.py" line="16" />
        <location filename="../plugin/fields/panel.py" line="38" />
        <source>Fields</source>
        <translation>田块</translation>
    </message>
    <message>
        <location filename="../plugin/fields/panel.py" line="39" />
        <source>Whole image</source>
        <translation>整幅影像</translation>
    </message>
    <message>
        <location filename="../plugin/fields/panel.py" line="42" />
        <source>The project's folder</source>
        <translation>工程所在文件夹</translation>
    </message>
    <message>
        <location filename="../plugin/fields/panel.py" line="44" />
        <source>Where new layers are saved. Without a project, in “PlotSight results” at home.</source>
        <translation>新图层的保存位置。没有工程时，保存在用户主文件夹的“PlotSight results”中。</translation>
    </message>
    <message>
        <location filename="../plugin/fields/panel.py" line="49" />
        <source>Save in</source>
        <translation>保存到</translation>
    </message>
    <message>
        <location filename="../plugin/fields/panel.py" line="69" />
        <source>The orthomosaic to outline.</source>
        <translation>要提取边界的正射影像。</translation>
    </message>
    <message>
        <location filename="../plugin/fields/panel.py" line="71" />
        <source>Take the footprint</source>
        <translation>提取覆盖范围</translation>
    </message>
    <message>
        <location filename="../plugin/fields/panel.py" line="71" />
        <source>Outline where the image has data.</source>
        <translation>勾勒影像中有数据的范围。</translation>
    </message>
    <message>
        <location filename="../plugin/fields/panel.py" line="73" />
        <source>All that the image shows becomes a field. Draw fields if it has roads or trees.</source>
        <translation>影像覆盖的全部范围将作为一个田块。如有道路或树木，请改用“绘制田块”。</translation>
    </message>
    <message>
        <location filename="../plugin/fields/panel.py" line="84" />
        <source>Choose an image that is a file on this computer.</source>
        <translation>请选择以文件形式存储在本机的影像。</translation>
    </message>
    <message>
        <location filename="../plugin/fields/panel.py" line="92" />
        <source>Choose a folder to save in.</source>
        <translation>请选择用于保存的文件夹。</translation>
    </message>
    <message>
        <location filename="../plugin/fields/panel.py" line="114" />
        <source>Saved as {}.</source>
        <translation>已保存为 {}。</translation>
    </message>
    <message>
        <location filename="../plugin/fields/zones_panel.py" line="38" />
        <source>By default, each field's last clear flight before ripening.</source>
        <translation>默认使用各田块成熟期前最后一个无遮挡的航次。</translation>
    </message>
    <message>
        <location filename="../plugin/fields/zones_panel.py" line="44" />
        <source>A field gets fewer zones where they would hardly differ.</source>
        <translation>若各分区差异很小，田块的分区数会减少。</translation>
    </message>
    <message>
        <location filename="../plugin/fields/zones_panel.py" line="47" />
        <source>Make zones</source>
        <translation>生成分区</translation>
    </message>
    <message>
        <location filename="../plugin/fields/zones_panel.py" line="47" />
        <source>Divide each field by its health index.</source>
        <translation>按健康指数划分每个田块。</translation>
    </message>
    <message>
        <location filename="../plugin/fields/zones_panel.py" line="50" />
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <location filename="../plugin/fields/zones_panel.py" line="50" />
        <source>Stop making zones.</source>
        <translation>停止生成分区。</translation>
    </message>
    <message>
        <location filename="../plugin/regions/atlas_texts.py" line="78" />
        <location filename="../plugin/fields/zones_panel.py" line="55" />
        <source>Field</source>
        <translation>田块</translation>
    </message>
    <message>
        <location filename="../plugin/fields/zones_panel.py" line="55" />
        <source>Zone</source>
        <translation>分区</translation>
    </message>
    <message>
        <location filename="../plugin/fields/zones_panel.py" line="55" />
        <source>Share</source>
        <translation>占比</translation>
    </message>
    <message>
        <location filename="../plugin/fields/zones_panel.py" line="55" />
        <source>Index</source>
        <translation>指数</translation>
    </message>
    <message>
        <location filename="../plugin/fields/zones_panel.py" line="57" />
        <source>The same table is in zones.csv, beside the layers.</source>
        <translation>此表也保存在图层旁的 zones.csv 中。</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/scoring.py" line="50" />
        <location filename="../plugin/fields/zones_panel.py" line="60" />
        <source>Flight</source>
        <translation>航次</translation>
    </message>
    <message>
        <location filename="../plugin/fields/zones_panel.py" line="61" />
        <source>Zones, at most</source>
        <translation>最多分区数</translation>
    </message>
    <message>
        <location filename="../plugin/fields/zones_panel.py" line="87" />
        <source>Last before ripening</source>
        <translation>成熟期前最后一次</translation>
    </message>
    <message>
        <location filename="../plugin/fields/zones_panel.py" line="92" />
        <source>For whole fields: where the crop is weaker, and where to look.</source>
        <translation>适用于整个田块：哪里长势较弱，应去哪里查看。</translation>
    </message>
    <message>
        <location filename="../plugin/fields/zones_panel.py" line="94" />
        <source>Run a study with colour or spectral imagery first.</source>
        <translation>请先运行包含彩色或光谱影像的研究。</translation>
    </message>
    <message>
        <location filename="../plugin/fields/zones_panel.py" line="125" />
        <source>Zones (within each field)</source>
        <translation>分区（各田块内部）</translation>
    </message>
    <message>
        <location filename="../plugin/fields/zones_panel.py" line="126" />
        <source>Points to scout</source>
        <translation>巡田点</translation>
    </message>
    <message>
        <location filename="../plugin/fields/zones_panel.py" line="132" />
        <source>PlotSight zones: {}</source>
        <translation>PlotSight 分区：{}</translation>
    </message>
    <message>
        <location filename="../plugin/fields/zones_panel.py" line="141" />
        <source>Saved in {}, with the points as GPX for a phone.</source>
        <translation>已保存到 {}，巡田点另存为 GPX 供手机使用。</translation>
    </message>
    <message>
        <location filename="../plugin/install/bootstrap.py" line="51" />
        <source>{} is missing or damaged. Install the plugin again from its ZIP.</source>
        <translation>{} 缺失或已损坏。请从 ZIP 文件重新安装插件。</translation>
    </message>
    <message>
        <location filename="../plugin/install/download.py" line="49" />
        <source>{} does not match its checksum. Fetch it again.</source>
        <translation>{} 与其校验和不符。请重新下载。</translation>
    </message>
    <message>
        <location filename="../plugin/install/failure_messages.py" line="51" />
        <source>The installation stopped: {}. See Details, and try again.</source>
        <translation>安装已中止：{}。请查看“详细信息”后重试。</translation>
    </message>
    <message>
        <location filename="../plugin/install/failure_messages.py" line="56" />
        <source>{} lacks {} for this computer. Fill the folder on a connected computer with the same system, QGIS, PlotSight and choices.</source>
        <translation>{} 中缺少适用于本机的 {}。请在系统、QGIS、PlotSight 和选项均相同的联网计算机上准备该文件夹。</translation>
    </message>
    <message>
        <location filename="../plugin/install/failure_messages.py" line="60" />
        <source>No package {} was found for this computer. Check that the system is 64-bit and up to date, and that your organisation's package mirror has it.</source>
        <translation>未找到适用于本机的软件包 {}。请确认系统为 64 位且已更新，并且贵单位的软件包镜像中有此包。</translation>
    </message>
    <message>
        <location filename="../plugin/install/failure_messages.py" line="68" />
        <source>The disk is full. Free some space, or choose another folder than {folder}.</source>
        <translation>磁盘已满。请释放空间，或选择 {folder} 以外的文件夹。</translation>
    </message>
    <message>
        <location filename="../plugin/install/failure_messages.py" line="71" />
        <source>The path {folder} is too long for Windows. Choose a folder with a shorter path.</source>
        <translation>路径 {folder} 超出 Windows 的长度限制。请选择路径更短的文件夹。</translation>
    </message>
    <message>
        <location filename="../plugin/install/failure_messages.py" line="74" />
        <source>Programs cannot be written or started in {folder}. Choose another folder, or ask for the virus scanner to allow this one.</source>
        <translation>无法在 {folder} 中写入或启动程序。请选择其他文件夹，或申请让杀毒软件放行此文件夹。</translation>
    </message>
    <message>
        <location filename="../plugin/install/failure_messages.py" line="78" />
        <source>The proxy wants a login. Enter it under Settings &gt; Options &gt; Network, or install from a folder of wheels.</source>
        <translation>代理服务器要求登录。请在“设置 &gt; 选项 &gt; 网络”中输入登录信息，或从 wheel 文件夹安装。</translation>
    </message>
    <message>
        <location filename="../plugin/install/failure_messages.py" line="82" />
        <source>The proxy could not be used. Check the HTTP proxy under Settings &gt; Options &gt; Network, or install from a folder of wheels.</source>
        <translation>无法使用代理。请在“设置 &gt; 选项 &gt; 网络”中检查 HTTP 代理，或从 wheel 文件夹安装。</translation>
    </message>
    <message>
        <location filename="../plugin/install/failure_messages.py" line="86" />
        <source>The server's certificate is not trusted. Add your organisation's certificate to the system's store, or install from a folder of wheels.</source>
        <translation>服务器的证书不受信任。请将贵单位的证书添加到系统证书库，或从 wheel 文件夹安装。</translation>
    </message>
    <message>
        <location filename="../plugin/install/failure_messages.py" line="90" />
        <source>The server refused the download. Check the address and the login of your package mirror, or install from a folder of wheels.</source>
        <translation>服务器拒绝了下载。请检查软件包镜像的地址和登录信息，或从 wheel 文件夹安装。</translation>
    </message>
    <message>
        <location filename="../plugin/install/failure_messages.py" line="94" />
        <source>The download failed. Check the connection and the proxy under Settings &gt; Options &gt; Network, and try again. Without a connection, install from a folder of wheels.</source>
        <translation>下载失败。请检查网络连接及“设置 &gt; 选项 &gt; 网络”中的代理后重试。如无法联网，请从 wheel 文件夹安装。</translation>
    </message>
    <message>
        <location filename="../plugin/install/package_index.py" line="22" />
        <source>pip's configuration cannot be read: {}</source>
        <translation>无法读取 pip 的配置：{}</translation>
    </message>
    <message>
        <location filename="../plugin/install/system_info.py" line="27" />
        <source>On a Mac, the engine's libraries need Apple silicon and macOS 15 or later. Update macOS, or use another computer.</source>
        <translation>在 Mac 上，引擎的依赖库需要 Apple 芯片和 macOS 15 或更高版本。请更新 macOS，或使用其他计算机。</translation>
    </message>
    <message>
        <location filename="../plugin/layers/imagery_layers.py" line="36" />
        <source>QGIS cannot show {} as one layer. It is analysed all the same.</source>
        <translation>QGIS 无法将 {} 显示为单个图层，但仍会对其进行分析。</translation>
    </message>
    <message>
        <location filename="../plugin/layers/layer_files.py" line="80" />
        <source>{} holds no outlines. Choose a file of polygons.</source>
        <translation>{} 中没有边界。请选择多边形文件。</translation>
    </message>
    <message>
        <location filename="../plugin/layers/layer_files.py" line="84" />
        <source>{} has several layers. Add the right one with Layer &gt; Add Layer.</source>
        <translation>{} 包含多个图层。请通过“图层 &gt; 添加图层”添加所需图层。</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="89" />
        <location filename="../plugin/layers/result_layers.py" line="40" />
        <source>Plots, with all results</source>
        <translation>小区（含全部结果）</translation>
    </message>
    <message>
        <location filename="../plugin/layers/result_layers.py" line="52" />
        <source>{} (calibrated)</source>
        <translation>{}（已校准）</translation>
    </message>
    <message>
        <location filename="../plugin/layers/result_layers.py" line="170" />
        <location filename="../plugin/layers/result_layers.py" line="52" />
        <source>{} (symptoms only)</source>
        <translation>{}（仅症状）</translation>
    </message>
    <message>
        <location filename="../plugin/layers/result_layers.py" line="57" />
        <source>{} maps (0–1, from NDVI)</source>
        <translation>{}图（0–1，基于 NDVI）</translation>
    </message>
    <message>
        <location filename="../plugin/layers/result_layers.py" line="117" />
        <source>{} (relative, uncalibrated)</source>
        <translation>{}（相对值，未校准）</translation>
    </message>
    <message>
        <location filename="../plugin/layers/result_layers.py" line="119" />
        <source>Yield, {} (predicted, calibrated)</source>
        <translation>产量，{}（预测值，已校准）</translation>
    </message>
    <message>
        <location filename="../plugin/layers/result_layers.py" line="122" />
        <source>{} (relative, calibrated)</source>
        <translation>{}（相对值，已校准）</translation>
    </message>
    <message>
        <location filename="../plugin/layers/result_layers.py" line="129" />
        <source>{} (worst, uncalibrated)</source>
        <translation>{}（最严重时，未校准）</translation>
    </message>
    <message>
        <location filename="../plugin/layers/result_layers.py" line="132" />
        <source>Lodging, {} (predicted, calibrated)</source>
        <translation>倒伏，{}（预测值，已校准）</translation>
    </message>
    <message>
        <location filename="../plugin/layers/result_layers.py" line="148" />
        <source>{} (0–1, before ripening)</source>
        <translation>{}（0–1，成熟期前）</translation>
    </message>
    <message>
        <location filename="../plugin/layers/result_layers.py" line="151" />
        <source>{} (against the same group)</source>
        <translation>{}（相对于同一分组）</translation>
    </message>
    <message>
        <location filename="../plugin/layers/result_layers.py" line="156" />
        <source>{} (predicted, calibrated)</source>
        <translation>{}（预测值，已校准）</translation>
    </message>
    <message>
        <location filename="../plugin/layers/result_layers.py" line="172" />
        <source>{} (estimated, no NIR)</source>
        <translation>{}（估算值，无近红外）</translation>
    </message>
    <message>
        <location filename="../plugin/layers/styles.py" line="43" />
        <source>Far below the mean (under −1.25 SD)</source>
        <translation>远低于均值（−1.25 个标准差以下）</translation>
    </message>
    <message>
        <location filename="../plugin/layers/styles.py" line="44" />
        <source>Below (−1.25 to −0.4 SD)</source>
        <translation>低于均值（−1.25 至 −0.4 个标准差）</translation>
    </message>
    <message>
        <location filename="../plugin/layers/styles.py" line="45" />
        <source>Near the mean (±0.4 SD)</source>
        <translation>接近均值（±0.4 个标准差）</translation>
    </message>
    <message>
        <location filename="../plugin/layers/styles.py" line="46" />
        <source>Above (0.4 to 1.25 SD)</source>
        <translation>高于均值（0.4 至 1.25 个标准差）</translation>
    </message>
    <message>
        <location filename="../plugin/layers/styles.py" line="47" />
        <source>Far above (over 1.25 SD)</source>
        <translation>远高于均值（1.25 个标准差以上）</translation>
    </message>
    <message>
        <location filename="../plugin/layers/styles.py" line="56" />
        <source>1  Upright (mean lean under 15°)</source>
        <translation>1  直立（平均倾角小于 15°）</translation>
    </message>
    <message>
        <location filename="../plugin/layers/styles.py" line="57" />
        <source>3  Slight (15° to 37.5°)</source>
        <translation>3  轻度（15° 至 37.5°）</translation>
    </message>
    <message>
        <location filename="../plugin/layers/styles.py" line="58" />
        <source>5  Moderate (37.5° to 52.5°)</source>
        <translation>5  中度（37.5° 至 52.5°）</translation>
    </message>
    <message>
        <location filename="../plugin/layers/styles.py" line="59" />
        <source>7  Severe (over 52.5°)</source>
        <translation>7  重度（大于 52.5°）</translation>
    </message>
    <message>
        <location filename="../plugin/layers/styles.py" line="81" />
        <source>Under {}</source>
        <translation>低于 {}</translation>
    </message>
    <message>
        <location filename="../plugin/layers/styles.py" line="83" />
        <source>{} or more</source>
        <translation>{} 及以上</translation>
    </message>
    <message>
        <location filename="../plugin/layers/styles.py" line="113" />
        <source>Under 85% of the median plot</source>
        <translation>低于小区中位数的 85%</translation>
    </message>
    <message>
        <location filename="../plugin/layers/styles.py" line="114" />
        <source>85 to 95%</source>
        <translation>85% 至 95%</translation>
    </message>
    <message>
        <location filename="../plugin/layers/styles.py" line="115" />
        <source>95 to 105%</source>
        <translation>95% 至 105%</translation>
    </message>
    <message>
        <location filename="../plugin/layers/styles.py" line="116" />
        <source>105 to 115%</source>
        <translation>105% 至 115%</translation>
    </message>
    <message>
        <location filename="../plugin/layers/styles.py" line="117" />
        <source>Over 115%</source>
        <translation>高于 115%</translation>
    </message>
    <message>
        <location filename="../plugin/layers/styles.py" line="240" />
        <source>Not known (see flags)</source>
        <translation>未知（见 flags 列）</translation>
    </message>
    <message>
        <location filename="../plugin/processing/algorithm.py" line="42" />
        <source>crop,plot,trial,phenotyping,drone,health,lodging,yield</source>
        <translation>作物,小区,试验,表型,无人机,健康,倒伏,产量</translation>
    </message>
    <message>
        <location filename="../plugin/processing/algorithm.py" line="75" />
        <source>{}: {}. Choose another place for the output.</source>
        <translation>{}：{}。请选择其他输出位置。</translation>
    </message>
    <message>
        <location filename="../plugin/processing/algorithm.py" line="113" />
        <source>The project has layers of {}, so the output goes to {}.</source>
        <translation>工程中已加载 {} 的图层，因此改为输出到 {}。</translation>
    </message>
    <message>
        <location filename="../plugin/processing/algorithm.py" line="128" />
        <source>The engine is not installed, or is out of date. Install it in the dock.</source>
        <translation>引擎未安装或已过时。请在 PlotSight 面板中安装。</translation>
    </message>
    <message>
        <location filename="../plugin/processing/algorithm.py" line="137" />
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="35" />
        <source>Studies</source>
        <translation>研究</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="91" />
        <location filename="../plugin/processing/analyse.py" line="37" />
        <source>Study file</source>
        <translation>研究文件</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="43" />
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="45" />
        <source>auto takes the best that works.</source>
        <translation>auto 会选用可用的最佳设备。</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="49" />
        <source>Models</source>
        <translation>模型</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="55" />
        <source>RGB image</source>
        <translation>RGB 影像</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="56" />
        <source>Multispectral image</source>
        <translation>多光谱影像</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="57" />
        <source>Surface model (DSM)</source>
        <translation>数字表面模型（DSM）</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="58" />
        <source>Hyperspectral image</source>
        <translation>高光谱影像</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="59" />
        <source>Thermal image</source>
        <translation>热红外影像</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="60" />
        <source>Terrain model (DTM)</source>
        <translation>数字地形模型（DTM）</translation>
    </message>
    <message>
        <location filename="../plugin/study/images.py" line="30" />
        <location filename="../plugin/processing/analyse.py" line="61" />
        <source>Cloud mask</source>
        <translation>云掩膜</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="67" />
        <source>Plot traits</source>
        <translation>小区性状</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="70" />
        <source>Measures each plot on each date: canopy cover, bands, vegetation indices, height and temperature, and lodging where there are DSMs. Soil is masked by colour, with no neural network.
Give a study file, or the plots and the images of one flight.</source>
        <translation>测量每个小区在各日期的冠层覆盖度、波段值、植被指数、株高和温度，有 DSM 时还测量倒伏。按颜色掩膜土壤，不使用神经网络。
请提供研究文件，或小区及一个航次的影像。</translation>
    </message>
    <message>
        <location filename="../plugin/processing/train.py" line="46" />
        <location filename="../plugin/processing/analyse.py" line="78" />
        <source>A whole season, as the dock saves it.</source>
        <translation>由 PlotSight 面板保存的整个生长季的数据。</translation>
    </message>
    <message>
        <location filename="../plugin/processing/report.py" line="62" />
        <location filename="../plugin/processing/analyse.py" line="82" />
        <source>Add the styled layers to the project</source>
        <translation>将带样式的图层添加到工程</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="83" />
        <source>The files open styled in any case.</source>
        <translation>无论是否勾选，文件打开时都带有样式。</translation>
    </message>
    <message>
        <location filename="../plugin/processing/report.py" line="38" />
        <location filename="../plugin/processing/analyse.py" line="86" />
        <source>Results folder</source>
        <translation>结果文件夹</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="87" />
        <source>An earlier run's results in it are replaced, unless they are loaded.</source>
        <translation>其中先前运行的结果将被替换，已加载的除外。</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="117" />
        <location filename="../plugin/processing/analyse.py" line="90" />
        <source>Traits by plot and date</source>
        <translation>各小区各日期的性状</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="103" />
        <source>Give either a study file, or plots and the images of a flight.</source>
        <translation>请提供研究文件，或小区及一个航次的影像，二者择一。</translation>
    </message>
    <message>
        <location filename="../plugin/processing/grid.py" line="91" />
        <location filename="../plugin/processing/analyse.py" line="147" />
        <source>Plots</source>
        <translation>小区</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="148" />
        <source>Without a study file, the outlines of the plots or fields.</source>
        <translation>没有研究文件时，小区或田块的边界。</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/inspector.py" line="54" />
        <location filename="../plugin/processing/analyse.py" line="151" />
        <source>Plot id</source>
        <translation>小区编号</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="151" />
        <source>Unique. Without it, plots are numbered from 1.</source>
        <translation>须唯一。未指定时，小区从 1 开始编号。</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="152" />
        <source>Group</source>
        <translation>分组</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="152" />
        <source>Plots are compared only within a group, such as a trial.</source>
        <translation>小区仅在同一分组（如同一试验）内比较。</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="158" />
        <source>Date of the flight</source>
        <translation>航拍日期</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="159" />
        <source>Needed with plots and images.</source>
        <translation>使用小区和影像时必填。</translation>
    </message>
    <message>
        <location filename="../plugin/widgets/date_box.py" line="27" />
        <location filename="../plugin/processing/analyse.py" line="159" />
        <source>YYYY-MM-DD</source>
        <translation>年-月-日</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="163" />
        <source>A file on this computer.</source>
        <translation>本机上的文件。</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="165" />
        <source>Multispectral bands</source>
        <translation>多光谱波段</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="166" />
        <source>If the file does not name them, their order, such as red, green, blue, nir.</source>
        <translation>若文件未标明波段名称，请给出其顺序，例如 red, green, blue, nir。</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="169" />
        <source>Stage</source>
        <translation>生育期</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="173" />
        <source>Without it, one flight's yellowing is mapped as of unknown cause.</source>
        <translation>未指定时，单个航次中的黄化将标为原因不明。</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="184" />
        <source>Choose the layer of plots.</source>
        <translation>请选择小区图层。</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="206" />
        <source>Enter the date of the flight, such as 2021-07-20.</source>
        <translation>请输入航拍日期，例如 2021-07-20。</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="222" />
        <source>Crop health, lodging and yield</source>
        <translation>作物健康、倒伏和产量</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="225" />
        <source>Maps crop health, grades lodging, ranks yield and measures the traits of each plot.
Give a study file, or the plots and the images of one flight.
With the bundled models, health classes are visible symptoms and no diagnosis, lodging needs DSMs, and yield is a ranking within the trial. Your own models give your own classes, scale and unit.</source>
        <translation>绘制作物健康图，评定倒伏等级，对产量排名，并测量每个小区的性状。
请提供研究文件，或小区及一个航次的影像。
使用内置模型时，健康类别只表示可见症状而非诊断，倒伏需要 DSM，产量只是试验内的排名。使用您自己的模型则可得到您自己的类别、分级标准和单位。</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="235" />
        <source>Your health model</source>
        <translation>您的健康模型</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="235" />
        <source>Your lodging model</source>
        <translation>您的倒伏模型</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="235" />
        <source>Your yield model</source>
        <translation>您的产量模型</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="238" />
        <source>From the algorithm Train a model.</source>
        <translation>由“训练模型”算法生成。</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="242" />
        <source>Health classes of the last flight</source>
        <translation>最后一个航次的健康类别</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="243" />
        <source>Health index of the last flight</source>
        <translation>最后一个航次的健康指数</translation>
    </message>
    <message>
        <location filename="../plugin/processing/grid.py" line="30" />
        <source>Lays out and numbers the plots of a trial from its four outer corners. Start at the first plot, go along the first range, and on around the trial.
Alleys and the buffer are in metres on the ground, whatever the CRS.</source>
        <translation>根据试验地的四个外角布设小区并编号。从第一个小区开始，沿第一排前进，再绕试验地一周。
无论使用何种 CRS，走道和内缩距离均为以米计的实地距离。</translation>
    </message>
    <message>
        <location filename="../plugin/processing/grid.py" line="38" />
        <source>At the first plot.</source>
        <translation>位于第一个小区。</translation>
    </message>
    <message>
        <location filename="../plugin/processing/grid.py" line="39" />
        <source>At the other end of the first range.</source>
        <translation>位于第一排的另一端。</translation>
    </message>
    <message>
        <location filename="../plugin/processing/grid.py" line="40" />
        <source>Opposite corner 1.</source>
        <translation>位于角点 1 的对角。</translation>
    </message>
    <message>
        <location filename="../plugin/processing/grid.py" line="41" />
        <source>At the start of the last range.</source>
        <translation>位于最后一排的起点。</translation>
    </message>
    <message>
        <location filename="../plugin/processing/grid.py" line="45" />
        <source>Corner {}</source>
        <translation>角点 {}</translation>
    </message>
    <message>
        <location filename="../plugin/processing/grid.py" line="55" />
        <source>The plots in each range, from corner 1 to 2.</source>
        <translation>每排的小区数，从角点 1 到角点 2。</translation>
    </message>
    <message>
        <location filename="../plugin/processing/grid.py" line="57" />
        <source>From corner 1 to corner 4.</source>
        <translation>从角点 1 到角点 4。</translation>
    </message>
    <message>
        <location filename="../plugin/processing/grid.py" line="60" />
        <source>Alley between rows (m)</source>
        <translation>同排小区间距（m）</translation>
    </message>
    <message>
        <location filename="../plugin/processing/grid.py" line="70" />
        <location filename="../plugin/processing/grid.py" line="63" />
        <source>Left out of the plots.</source>
        <translation>不计入小区。</translation>
    </message>
    <message>
        <location filename="../plugin/processing/grid.py" line="67" />
        <source>Alley between ranges (m)</source>
        <translation>排间走道（m）</translation>
    </message>
    <message>
        <location filename="../plugin/processing/grid.py" line="74" />
        <source>Inward buffer (m)</source>
        <translation>内缩距离（m）</translation>
    </message>
    <message>
        <location filename="../plugin/processing/grid.py" line="77" />
        <source>Cut from every side of each plot.</source>
        <translation>从每个小区的各边向内缩进。</translation>
    </message>
    <message>
        <location filename="../plugin/processing/grid.py" line="86" />
        <source>CRS of the grid</source>
        <translation>网格的 CRS</translation>
    </message>
    <message>
        <location filename="../plugin/processing/grid.py" line="87" />
        <source>By default that of corner 1. Corners without a CRS are taken to be in it.</source>
        <translation>默认为角点 1 的 CRS。没有 CRS 的角点视为采用此 CRS。</translation>
    </message>
    <message>
        <location filename="../plugin/processing/grid.py" line="92" />
        <source>The plots, with their ids, rows and ranges.</source>
        <translation>小区及其编号、行号和排号。</translation>
    </message>
    <message>
        <location filename="../plugin/processing/grid.py" line="97" />
        <source>Number back and forth.</source>
        <translation>往返编号。</translation>
    </message>
    <message>
        <location filename="../plugin/processing/grid.py" line="98" />
        <source>Number in hundreds</source>
        <translation>按百位编号</translation>
    </message>
    <message>
        <location filename="../plugin/processing/grid.py" line="98" />
        <source>101, 102, then 201, 202.</source>
        <translation>101、102，然后 201、202。</translation>
    </message>
    <message>
        <location filename="../plugin/processing/grid.py" line="103" />
        <source>Number along</source>
        <translation>编号方向</translation>
    </message>
    <message>
        <location filename="../plugin/processing/grid.py" line="106" />
        <source>What the numbers follow.</source>
        <translation>编号沿哪个方向进行。</translation>
    </message>
    <message>
        <location filename="../plugin/processing/grid.py" line="107" />
        <source>First number</source>
        <translation>起始编号</translation>
    </message>
    <message>
        <location filename="../plugin/processing/grid.py" line="108" />
        <source>The number of the first plot.</source>
        <translation>第一个小区的编号。</translation>
    </message>
    <message>
        <location filename="../plugin/processing/grid.py" line="118" />
        <source>The corners have no CRS. Choose the CRS of the grid.</source>
        <translation>角点没有 CRS。请选择网格的 CRS。</translation>
    </message>
    <message>
        <location filename="../plugin/processing/report.py" line="26" />
        <source>Trial or regional report</source>
        <translation>试验报告或区域报告</translation>
    </message>
    <message>
        <location filename="../plugin/processing/report.py" line="29" />
        <source>Writes one page for the browser or the printer from the results of one or more runs, with an Excel workbook beside it.
With a layer of districts the report is regional, with hectares, health and yield in each district.</source>
        <translation>根据一次或多次运行的结果生成一个可浏览或打印的页面，并附 Excel 工作簿。
提供行政区图层时生成区域报告，列出各行政区的公顷数、健康状况和产量。</translation>
    </message>
    <message>
        <location filename="../plugin/processing/report.py" line="39" />
        <source>The folder that a run wrote.</source>
        <translation>某次运行生成的文件夹。</translation>
    </message>
    <message>
        <location filename="../plugin/processing/report.py" line="44" />
        <source>More results</source>
        <translation>更多结果</translation>
    </message>
    <message>
        <location filename="../plugin/processing/report.py" line="46" />
        <source>Other results folders, or the run.json in each.</source>
        <translation>其他结果文件夹，或其中的 run.json。</translation>
    </message>
    <message>
        <location filename="../plugin/processing/report.py" line="51" />
        <source>Districts</source>
        <translation>行政区</translation>
    </message>
    <message>
        <location filename="../plugin/processing/report.py" line="53" />
        <source>With districts, the report is regional.</source>
        <translation>提供行政区时生成区域报告。</translation>
    </message>
    <message>
        <location filename="../plugin/processing/report.py" line="57" />
        <source>Districts' names</source>
        <translation>行政区名称</translation>
    </message>
    <message>
        <location filename="../plugin/processing/report.py" line="59" />
        <source>The column with the districts' names.</source>
        <translation>行政区名称所在的列。</translation>
    </message>
    <message>
        <location filename="../plugin/processing/report.py" line="63" />
        <source>For a regional report, the districts and their atlas layout.</source>
        <translation>对于区域报告，指行政区及其地图集布局。</translation>
    </message>
    <message>
        <location filename="../plugin/processing/report.py" line="66" />
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <location filename="../plugin/processing/report.py" line="67" />
        <source>Its tables are written beside it.</source>
        <translation>其表格保存在同一位置。</translation>
    </message>
    <message>
        <location filename="../plugin/processing/report.py" line="93" />
        <location filename="../plugin/processing/report.py" line="69" />
        <source>Table of districts</source>
        <translation>行政区表</translation>
    </message>
    <message>
        <location filename="../plugin/processing/report.py" line="84" />
        <source>Choose the column with the districts' names.</source>
        <translation>请选择行政区名称所在的列。</translation>
    </message>
    <message>
        <location filename="../plugin/processing/sources.py" line="25" />
        <source>{} has no features. Check its filter and its selection.</source>
        <translation>{} 没有要素。请检查其过滤条件和所选要素。</translation>
    </message>
    <message>
        <location filename="../plugin/processing/sources.py" line="36" />
        <source>{} could not be copied: {}</source>
        <translation>无法复制 {}：{}</translation>
    </message>
    <message>
        <location filename="../plugin/processing/sources.py" line="43" />
        <source>{} is not a file, or has another CRS than its file. Export it as a GeoTIFF.</source>
        <translation>{} 不是文件，或其 CRS 与文件中的不同。请将其导出为 GeoTIFF。</translation>
    </message>
    <message>
        <location filename="../plugin/processing/train.py" line="30" />
        <source>Train a model</source>
        <translation>训练模型</translation>
    </message>
    <message>
        <location filename="../plugin/processing/train.py" line="33" />
        <source>Fits a model of health, lodging or yield on the plots that have a value in a column of the field book or the plot layer, and validates it on plots that were held out. A blank is unknown.
Give the model to the algorithm Crop health, lodging and yield.</source>
        <translation>用田间记载表或小区图层某列中有值的小区拟合健康、倒伏或产量模型，并用留出的小区验证。空白表示未知。
请将模型提供给“作物健康、倒伏和产量”算法。</translation>
    </message>
    <message>
        <location filename="../plugin/processing/train.py" line="41" />
        <source>Task</source>
        <translation>任务</translation>
    </message>
    <message>
        <location filename="../plugin/processing/train.py" line="44" />
        <source>What the model is to predict.</source>
        <translation>模型要预测的内容。</translation>
    </message>
    <message>
        <location filename="../plugin/processing/train.py" line="51" />
        <source>More studies</source>
        <translation>更多研究</translation>
    </message>
    <message>
        <location filename="../plugin/processing/train.py" line="53" />
        <source>Other sites or seasons with the same column.</source>
        <translation>含有相同列的其他地点或生长季。</translation>
    </message>
    <message>
        <location filename="../plugin/processing/train.py" line="56" />
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <location filename="../plugin/processing/train.py" line="56" />
        <source>The scores, yields or the polygons' classes.</source>
        <translation>评分、产量或多边形的类别。</translation>
    </message>
    <message>
        <location filename="../plugin/processing/train.py" line="57" />
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <location filename="../plugin/processing/train.py" line="57" />
        <source>Of the column, for labels. Nothing is converted.</source>
        <translation>该列的单位，仅用于显示。不做任何换算。</translation>
    </message>
    <message>
        <location filename="../plugin/processing/train.py" line="58" />
        <source>Lodging scale</source>
        <translation>倒伏分级标准</translation>
    </message>
    <message>
        <location filename="../plugin/processing/train.py" line="58" />
        <source>Such as 1-5, 0-9 or percent.</source>
        <translation>例如 1-5、0-9 或 percent（百分比）。</translation>
    </message>
    <message>
        <location filename="../plugin/processing/train.py" line="61" />
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <location filename="../plugin/processing/train.py" line="62" />
        <source>Such as ridge or stgcn. By default, all methods are weighed.</source>
        <translation>例如 ridge 或 stgcn。默认对所有方法加权。</translation>
    </message>
    <message>
        <location filename="../plugin/processing/train.py" line="70" />
        <source>Health labels</source>
        <translation>健康状况标注</translation>
    </message>
    <message>
        <location filename="../plugin/processing/train.py" line="71" />
        <source>A file of polygons or a mask, in place of plot scores.</source>
        <translation>多边形文件或掩膜，用于代替小区评分。</translation>
    </message>
    <message>
        <location filename="../plugin/processing/train.py" line="73" />
        <source>Model to build on</source>
        <translation>基础模型</translation>
    </message>
    <message>
        <location filename="../plugin/processing/train.py" line="74" />
        <source>A model of yours whose results this one uses.</source>
        <translation>您已有的模型，本模型将使用其结果。</translation>
    </message>
    <message>
        <location filename="../plugin/processing/train.py" line="77" />
        <source>Effort</source>
        <translation>训练量</translation>
    </message>
    <message>
        <location filename="../plugin/processing/train.py" line="78" />
        <source>The share of the usual number of training steps.</source>
        <translation>相对于常规训练步数的比例。</translation>
    </message>
    <message>
        <location filename="../plugin/processing/train.py" line="83" />
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <location filename="../plugin/processing/train.py" line="84" />
        <source>For lodging and yield, a page with the validation is written beside it.</source>
        <translation>对于倒伏和产量，会在同一位置生成验证结果页面。</translation>
    </message>
    <message>
        <location filename="../plugin/processing/train.py" line="86" />
        <source>Validation</source>
        <translation>验证</translation>
    </message>
    <message>
        <location filename="../plugin/processing/train.py" line="95" />
        <source>Install the engine with the packages for calibration, in the dock's Settings.</source>
        <translation>请在 PlotSight 面板的“设置”页安装引擎及校准所需的软件包。</translation>
    </message>
    <message>
        <location filename="../plugin/processing/train.py" line="110" />
        <source>Choose the task: health, lodging or yield.</source>
        <translation>请选择任务：health（健康）、lodging（倒伏）或 yield（产量）。</translation>
    </message>
    <message>
        <location filename="../plugin/processing/train.py" line="112" />
        <source>Enter the column that holds the scores or yields.</source>
        <translation>请输入评分或产量所在的列。</translation>
    </message>
    <message>
        <location filename="../plugin/processing/train.py" line="119" />
        <source>{} does not apply to {}. Leave it empty.</source>
        <translation>“{}”不适用于 {}。请留空。</translation>
    </message>
    <message>
        <location filename="../plugin/regions/atlas.py" line="56" />
        <source>Crop report, as seen {}</source>
        <translation>农情报告，观测日期：{}</translation>
    </message>
    <message>
        <location filename="../plugin/regions/atlas.py" line="60" />
        <source>No field was seen</source>
        <translation>未观测到任何田块</translation>
    </message>
    <message>
        <location filename="../plugin/regions/atlas.py" line="78" />
        <source>Largest crops</source>
        <translation>面积最大的作物</translation>
    </message>
    <message>
        <location filename="../plugin/regions/atlas.py" line="92" />
        <source>First fields to visit</source>
        <translation>优先巡查的田块</translation>
    </message>
    <message>
        <location filename="../plugin/regions/atlas.py" line="109" />
        <source>Symptoms are no diagnosis, vigour is against the median field of the same crop, and yield is predicted. A dash means no evidence. The report's workbook has all crops and fields.</source>
        <translation>症状不等于诊断；长势是相对于同种作物田块的中位数；产量为预测值。短横线表示缺乏依据。全部作物和田块见报告的工作簿。</translation>
    </message>
    <message>
        <location filename="../plugin/regions/atlas.py" line="162" />
        <source>N ↑</source>
        <translation>北 ↑</translation>
    </message>
    <message>
        <location filename="../plugin/regions/atlas.py" line="188" />
        <source>{} could not be written: {}. Close it, or choose another folder.</source>
        <translation>无法写入 {}：{}。请关闭该文件，或选择其他文件夹。</translation>
    </message>
    <message>
        <location filename="../plugin/regions/atlas_texts.py" line="17" />
        <source>Observed</source>
        <translation>已观测</translation>
    </message>
    <message>
        <location filename="../plugin/regions/atlas_texts.py" line="53" />
        <location filename="../plugin/regions/atlas_texts.py" line="18" />
        <source>Assessed</source>
        <translation>已评估</translation>
    </message>
    <message>
        <location filename="../plugin/regions/layers.py" line="103" />
        <location filename="../plugin/regions/atlas_texts.py" line="19" />
        <source>Not assessed</source>
        <translation>未评估</translation>
    </message>
    <message>
        <location filename="../plugin/regions/layers.py" line="125" />
        <location filename="../plugin/regions/atlas_texts.py" line="27" />
        <source>Weak vigour</source>
        <translation>长势偏弱</translation>
    </message>
    <message>
        <location filename="../plugin/regions/atlas_texts.py" line="28" />
        <source>Poor vigour</source>
        <translation>长势差</translation>
    </message>
    <message>
        <location filename="../plugin/regions/atlas_texts.py" line="29" />
        <source>Lodged</source>
        <translation>已倒伏</translation>
    </message>
    <message>
        <location filename="../plugin/regions/atlas_texts.py" line="30" />
        <source>Graded as lodged</source>
        <translation>评定为倒伏</translation>
    </message>
    <message>
        <location filename="../plugin/regions/atlas_texts.py" line="31" />
        <source>To visit</source>
        <translation>需巡查</translation>
    </message>
    <message>
        <location filename="../plugin/regions/atlas_texts.py" line="45" />
        <source>Fields to visit</source>
        <translation>需巡查的田块</translation>
    </message>
    <message>
        <location filename="../plugin/regions/atlas_texts.py" line="80" />
        <location filename="../plugin/regions/atlas_texts.py" line="51" />
        <source>Crop</source>
        <translation>作物</translation>
    </message>
    <message>
        <location filename="../plugin/regions/atlas_texts.py" line="81" />
        <location filename="../plugin/regions/atlas_texts.py" line="52" />
        <source>ha</source>
        <translation>公顷</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/plot_summary.py" line="22" />
        <location filename="../plugin/regions/atlas_texts.py" line="54" />
        <source>Health</source>
        <translation>健康</translation>
    </message>
    <message>
        <location filename="../plugin/regions/atlas_texts.py" line="55" />
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/plot_summary.py" line="20" />
        <location filename="../plugin/regions/atlas_texts.py" line="58" />
        <source>Yield</source>
        <translation>产量</translation>
    </message>
    <message>
        <location filename="../plugin/regions/atlas_texts.py" line="64" />
        <source>Production</source>
        <translation>总产量</translation>
    </message>
    <message>
        <location filename="../plugin/regions/atlas_texts.py" line="79" />
        <source>Study</source>
        <translation>研究</translation>
    </message>
    <message>
        <location filename="../plugin/regions/atlas_texts.py" line="82" />
        <source>Reasons</source>
        <translation>原因</translation>
    </message>
    <message>
        <location filename="../plugin/regions/layers.py" line="57" />
        <source>{} is missing or damaged. Write the regional report again.</source>
        <translation>{} 缺失或已损坏。请重新生成区域报告。</translation>
    </message>
    <message>
        <location filename="../plugin/regions/layers.py" line="63" />
        <source>{} is from a later PlotSight. Upgrade the plugin.</source>
        <translation>{} 来自更新版本的 PlotSight。请升级插件。</translation>
    </message>
    <message>
        <location filename="../plugin/regions/layers.py" line="65" />
        <source>Districts (share of the area to visit)</source>
        <translation>行政区（需巡查面积占比）</translation>
    </message>
    <message>
        <location filename="../plugin/regions/layers.py" line="66" />
        <source>District borders</source>
        <translation>行政区界</translation>
    </message>
    <message>
        <location filename="../plugin/regions/layers.py" line="68" />
        <source>Crops by district</source>
        <translation>各行政区的作物</translation>
    </message>
    <message>
        <location filename="../plugin/regions/layers.py" line="111" />
        <source>District</source>
        <translation>行政区</translation>
    </message>
    <message>
        <location filename="../plugin/regions/layers.py" line="116" />
        <source>Its neighbours, in the atlas</source>
        <translation>相邻行政区（地图集中）</translation>
    </message>
    <message>
        <location filename="../plugin/regions/layers.py" line="124" />
        <source>Needs a visit</source>
        <translation>需要巡查</translation>
    </message>
    <message>
        <location filename="../plugin/regions/layers.py" line="126" />
        <source>No finding</source>
        <translation>未见异常</translation>
    </message>
    <message>
        <location filename="../plugin/regions/layers.py" line="127" />
        <source>Bare</source>
        <translation>裸地</translation>
    </message>
    <message>
        <location filename="../plugin/regions/layers.py" line="128" />
        <source>Cloud or no data</source>
        <translation>有云或无数据</translation>
    </message>
    <message>
        <location filename="../plugin/regions/layers.py" line="129" />
        <source>Not assessed, other</source>
        <translation>未评估（其他原因）</translation>
    </message>
    <message>
        <location filename="../plugin/regions/project.py" line="24" />
        <source>Regional report: {}</source>
        <translation>区域报告：{}</translation>
    </message>
    <message>
        <location filename="../plugin/study/images.py" line="24" />
        <source>RGB</source>
        <translation>RGB</translation>
    </message>
    <message>
        <location filename="../plugin/study/images.py" line="25" />
        <source>Multispectral</source>
        <translation>多光谱</translation>
    </message>
    <message>
        <location filename="../plugin/study/images.py" line="26" />
        <source>Hyperspectral</source>
        <translation>高光谱</translation>
    </message>
    <message>
        <location filename="../plugin/study/images.py" line="27" />
        <source>Thermal</source>
        <translation>热红外</translation>
    </message>
    <message>
        <location filename="../plugin/study/images.py" line="28" />
        <source>Surface (DSM)</source>
        <translation>地表（DSM）</translation>
    </message>
    <message>
        <location filename="../plugin/study/images.py" line="29" />
        <source>Terrain (DTM)</source>
        <translation>地形（DTM）</translation>
    </message>
    <message>
        <location filename="../plugin/study/images.py" line="31" />
        <source>Not used</source>
        <translation>不使用</translation>
    </message>
    <message>
        <location filename="../plugin/study/images.py" line="79" />
        <source>The date of {} is not certain. Double-click it and choose.</source>
        <translation>{} 的日期不确定。请双击后选择。</translation>
    </message>
    <message>
        <location filename="../plugin/study/images.py" line="82" />
        <source>{} has no date. Double-click it and set one.</source>
        <translation>{} 没有日期。请双击后设置。</translation>
    </message>
    <message>
        <location filename="../plugin/study/images.py" line="85" />
        <source>{} and {} have the same date and sensor. Remove one, or correct it.</source>
        <translation>{} 和 {} 的日期与传感器相同。请移除或更正其中一个。</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/chart.py" line="41" />
        <source>The band holds the middle 80% of the plots in this plot's group.</source>
        <translation>色带表示本小区所在分组中居中的 80% 小区。</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/chart.py" line="139" />
        <source>This plot</source>
        <translation>本小区</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/chart.py" line="142" />
        <source>Median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/chart.py" line="143" />
        <source>80% of plots</source>
        <translation>80% 的小区</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/controls.py" line="38" />
        <source>false colour</source>
        <translation>假彩色</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/controls.py" line="39" />
        <source>grey</source>
        <translation>灰度</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/controls.py" line="40" />
        <source>thermal</source>
        <translation>热红外</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/controls.py" line="41" />
        <source>height</source>
        <translation>高度</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/date_stepper.py" line="30" />
        <source>No health map</source>
        <translation>不显示健康图</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/date_stepper.py" line="30" />
        <source>Which map to show.</source>
        <translation>要显示的地图。</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/date_stepper.py" line="33" />
        <source>The flight to show. The up and down keys step too.</source>
        <translation>要显示的航次。也可用上下方向键切换。</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/date_stepper.py" line="36" />
        <source>This map is no longer in the project.</source>
        <translation>此地图已不在工程中。</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/date_stepper.py" line="38" />
        <source>Earlier flight</source>
        <translation>上一航次</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/date_stepper.py" line="39" />
        <source>Later flight</source>
        <translation>下一航次</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/image_strip.py" line="50" />
        <source>not seen</source>
        <translation>未拍到</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/inspector.py" line="51" />
        <source>Click a plot</source>
        <translation>点选小区</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/inspector.py" line="51" />
        <source>Then click plots on the map.</source>
        <translation>然后在地图上点击小区。</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/inspector.py" line="55" />
        <source>Type a plot's id, and press Enter.</source>
        <translation>输入小区编号，然后按 Enter。</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/inspector.py" line="56" />
        <source>Previous plot</source>
        <translation>上一个小区</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/inspector.py" line="57" />
        <source>Next plot</source>
        <translation>下一个小区</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/inspector.py" line="61" />
        <source>The trait that the chart shows.</source>
        <translation>图表显示的性状。</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/inspector.py" line="63" />
        <source>This plot's results, and your own columns.</source>
        <translation>本小区的结果及您自己的列。</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/inspector.py" line="93" />
        <source>Press “Click a plot”, and click one on the map.</source>
        <translation>按下“点选小区”，然后在地图上点击一个小区。</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/inspector.py" line="203" />
        <source>No plot has the id {}.</source>
        <translation>没有编号为 {} 的小区。</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/plot_summary.py" line="19" />
        <source>Genotype</source>
        <translation>基因型</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/plot_summary.py" line="22" />
        <location filename="../plugin/viewing/plot_summary.py" line="21" />
        <location filename="../plugin/viewing/plot_summary.py" line="20" />
        <source>Not known</source>
        <translation>未知</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/plot_summary.py" line="21" />
        <source>Lodging</source>
        <translation>倒伏</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/plot_summary.py" line="23" />
        <source>Flags</source>
        <translation>提示</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/plot_summary.py" line="28" />
        <source>Notes</source>
        <translation>记载</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/plot_summary.py" line="75" />
        <location filename="../plugin/viewing/plot_summary.py" line="41" />
        <source>{}, predicted</source>
        <translation>{}（预测值）</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/plot_summary.py" line="44" />
        <source>90% interval: {} to {}</source>
        <translation>90% 区间：{} 至 {}</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/plot_summary.py" line="47" />
        <source>Index {}, rank {} of {}</source>
        <translation>指数 {}，第 {} 名（共 {} 个）</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/plot_summary.py" line="57" />
        <source>upright</source>
        <translation>直立</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/plot_summary.py" line="58" />
        <source>slight</source>
        <translation>轻度</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/plot_summary.py" line="59" />
        <source>moderate</source>
        <translation>中度</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/plot_summary.py" line="60" />
        <source>severe</source>
        <translation>重度</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/plot_summary.py" line="62" />
        <source>Grade {} ({}), from heights</source>
        <translation>{} 级（{}），根据株高评定</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/plot_summary.py" line="63" />
        <source>Grade {} on your scale {}, predicted</source>
        <translation>预测为 {} 级（按您的分级标准 {}）</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/plot_summary.py" line="68" />
        <source>{} chance that you would agree</source>
        <translation>与您的评分一致的概率为 {}</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/plot_summary.py" line="78" />
        <source>Index {} on {}</source>
        <translation>指数 {}（{}）</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/plot_summary.py" line="80" />
        <source>{} of the median plot</source>
        <translation>为小区中位数的 {}</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/run_panel.py" line="41" />
        <location filename="../plugin/viewing/run_panel.py" line="27" />
        <source>Run a study first.</source>
        <translation>请先运行一项研究。</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/run_panel.py" line="48" />
        <source>{}: holds no results. Run the study again.</source>
        <translation>{}：其中没有结果。请重新运行研究。</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/run_panel.py" line="60" />
        <source>Opening the results…</source>
        <translation>正在打开结果…</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/score_keys.py" line="40" />
        <source>Click here, then type the score of the outlined plot.</source>
        <translation>点击此处，然后输入框内小区的评分。</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/score_keys.py" line="86" />
        <source>{}, then Enter</source>
        <translation>{}，然后按 Enter</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/score_keys.py" line="87" />
        <source>Click here to score</source>
        <translation>点击此处评分</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/score_sheet.py" line="42" />
        <source>{}: {}. The score was not saved; close the file in other programs.</source>
        <translation>{}：{}。评分未保存；请在其他程序中关闭该文件。</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/score_sheet.py" line="79" />
        <source>{}: is from a later PlotSight. Upgrade to score these plots.</source>
        <translation>{}：来自更新版本的 PlotSight。请升级后再为这些小区评分。</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/score_sheet.py" line="177" />
        <source>{}: save it as UTF-8 CSV, with plot_id and lodging_scored in its first row.</source>
        <translation>{}：请保存为 UTF-8 CSV，且首行包含 plot_id 和 lodging_scored。</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/scoring.py" line="30" />
        <source>Your scale, from upright to flat. It is fixed once a plot has a score.</source>
        <translation>您的分级标准，从直立到完全倒伏。一旦有小区评分即不可更改。</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/scoring.py" line="35" />
        <source>The flight to look at. The left and right keys change it.</source>
        <translation>要查看的航次。可用左右方向键切换。</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/scoring.py" line="41" />
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/scoring.py" line="41" />
        <source>Take back the last score or skip (Backspace).</source>
        <translation>撤销上一次评分或跳过（Backspace）。</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/scoring.py" line="44" />
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/scoring.py" line="44" />
        <source>Leave this plot without a score (Space).</source>
        <translation>不为本小区评分（Space）。</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/scoring.py" line="46" />
        <source>Type the score; higher is worse. Space skips, Backspace undoes, ← → change date.</source>
        <translation>输入评分，越大越严重。Space 跳过，Backspace 撤销，← → 切换日期。</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/scoring.py" line="50" />
        <source>Scale</source>
        <translation>分级标准</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/scoring.py" line="106" />
        <source>Scoring needs imagery from before harvest.</source>
        <translation>评分需要收获前的影像。</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/scoring.py" line="118" />
        <source>These plots have moved since you scored them: {}. Check them in {}.</source>
        <translation>这些小区在评分后位置有变动：{}。请在 {} 中核对。</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/scoring.py" line="151" />
        <source>{} of {} scored</source>
        <translation>已评分 {} / {}</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/scoring.py" line="166" />
        <source>No plot is left to score.</source>
        <translation>没有待评分的小区了。</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/scoring.py" line="184" />
        <location filename="../plugin/viewing/scoring.py" line="170" />
        <source>Plot {}</source>
        <translation>小区 {}</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/scoring.py" line="182" />
        <source>This flight missed the plot.</source>
        <translation>此航次未拍到该小区。</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/scoring.py" line="228" />
        <source>{} is not on the scale {}.</source>
        <translation>{} 不在分级标准 {} 内。</translation>
    </message>
    <message>
        <location filename="../plugin/widgets/date_box.py" line="31" />
        <source>Pick the day in a calendar</source>
        <translation>在日历中选择日期</translation>
    </message>
    <message>
        <location filename="../plugin/widgets/date_box.py" line="43" />
        <source>{} is not a date with the year first. Type one such as 2021-07-20.</source>
        <translation>{} 不是以年份开头的日期。请输入如 2021-07-20 的日期。</translation>
    </message>
</context><context>
    <name>PlotsPage</name>
    <message>
        <location filename="../plugin/study/plots_page.py" line="39" />
        <source>The outlines of plots or fields. Its filter and unsaved edits count.</source>
        <translation>小区或田块的边界。图层的过滤条件和未保存的编辑均有效。</translation>
    </message>
    <message>
        <location filename="../plugin/study/plots_page.py" line="42" />
        <source>Open a file of outlines</source>
        <translation>打开边界文件</translation>
    </message>
    <message>
        <location filename="../plugin/study/plots_page.py" line="44" />
        <source>Only the selected plots</source>
        <translation>仅所选小区</translation>
    </message>
    <message>
        <location filename="../plugin/study/plots_page.py" line="46" />
        <source>Analyse just the plots that are selected on the map.</source>
        <translation>仅分析在地图上选中的小区。</translation>
    </message>
    <message>
        <location filename="../plugin/study/plots_page.py" line="49" />
        <source>A unique name for each plot. Without one, they are numbered.</source>
        <translation>每个小区的唯一名称。未指定时自动编号。</translation>
    </message>
    <message>
        <location filename="../plugin/study/plots_page.py" line="52" />
        <source>A trial or crop. Plots are compared only within a group.</source>
        <translation>试验或作物。小区仅在同一分组内比较。</translation>
    </message>
    <message>
        <location filename="../plugin/study/plots_page.py" line="123" />
        <location filename="../plugin/study/plots_page.py" line="57" />
        <source>Outlines</source>
        <translation>边界</translation>
    </message>
    <message>
        <location filename="../plugin/study/plots_page.py" line="59" />
        <source>Plot id</source>
        <translation>小区编号</translation>
    </message>
    <message>
        <location filename="../plugin/study/plots_page.py" line="60" />
        <source>Group</source>
        <translation>分组</translation>
    </message>
    <message>
        <location filename="../plugin/study/plots_page.py" line="61" />
        <source>Only rows</source>
        <translation>筛选行</translation>
    </message>
    <message>
        <location filename="../plugin/study/plots_page.py" line="63" />
        <source>No outlines yet? Draw them</source>
        <translation>还没有边界？在此绘制</translation>
    </message>
    <message>
        <location filename="../plugin/study/plots_page.py" line="66" />
        <source>Field book (optional)</source>
        <translation>田间记载表（可选）</translation>
    </message>
    <message>
        <location filename="../plugin/study/plots_page.py" line="115" />
        <source>{} holds no polygons. Choose a file of plot outlines.</source>
        <translation>{} 中没有多边形。请选择小区边界文件。</translation>
    </message>
    <message>
        <location filename="../plugin/study/plots_page.py" line="124" />
        <source>Plot outlines</source>
        <translation>小区边界</translation>
    </message>
</context><context>
    <name>ReportForm</name>
    <message>
        <location filename="../plugin/dock/report_form.py" line="39" />
        <source>Runs of other sites or fields, to report on together.</source>
        <translation>要一并写入报告的其他地点或田块的运行结果。</translation>
    </message>
    <message>
        <location filename="../plugin/dock/report_form.py" line="41" />
        <source>No other run</source>
        <translation>无其他运行</translation>
    </message>
    <message>
        <location filename="../plugin/dock/report_form.py" line="43" />
        <source>With districts, the report is regional: hectares and health in each.</source>
        <translation>提供行政区时生成区域报告：列出各区的公顷数和健康状况。</translation>
    </message>
    <message>
        <location filename="../plugin/dock/report_form.py" line="45" />
        <source>The column with the districts' names.</source>
        <translation>行政区名称所在的列。</translation>
    </message>
    <message>
        <location filename="../plugin/dock/report_form.py" line="47" />
        <source>What genotypes are ranked on. By default, yield.</source>
        <translation>基因型排名的依据。默认为产量。</translation>
    </message>
    <message>
        <location filename="../plugin/dock/report_form.py" line="49" />
        <source>Lowest first</source>
        <translation>低值优先</translation>
    </message>
    <message>
        <location filename="../plugin/dock/report_form.py" line="50" />
        <source>For a trait such as lodging or disease.</source>
        <translation>适用于倒伏、病害等性状。</translation>
    </message>
    <message>
        <location filename="../plugin/dock/report_form.py" line="55" />
        <source>Your notes of maturity, to adjust for. By default they are found by name.</source>
        <translation>用于校正的熟期记载。默认按列名查找。</translation>
    </message>
    <message>
        <location filename="../plugin/dock/report_form.py" line="59" />
        <source>One page for the browser or the printer, with an Excel workbook beside it.</source>
        <translation>一个可浏览或打印的页面，并附 Excel 工作簿。</translation>
    </message>
    <message>
        <location filename="../plugin/dock/report_form.py" line="63" />
        <source>Atlas as PDF</source>
        <translation>地图集 PDF</translation>
    </message>
    <message>
        <location filename="../plugin/dock/report_form.py" line="64" />
        <source>Export a page for each district. To change them, see Project &gt; Layouts.</source>
        <translation>为每个行政区导出一页。如需修改，请见“工程 &gt; 布局”。</translation>
    </message>
    <message>
        <location filename="../plugin/dock/report_form.py" line="69" />
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <location filename="../plugin/dock/report_form.py" line="70" />
        <source>Open the last report.</source>
        <translation>打开最近的报告。</translation>
    </message>
    <message>
        <location filename="../plugin/dock/report_form.py" line="74" />
        <source>Show files</source>
        <translation>显示文件</translation>
    </message>
    <message>
        <location filename="../plugin/dock/report_form.py" line="75" />
        <source>Show the last report's folder, with its Excel workbook.</source>
        <translation>显示最近报告的文件夹，内含 Excel 工作簿。</translation>
    </message>
    <message>
        <location filename="../plugin/dock/report_form.py" line="82" />
        <source>Together with</source>
        <translation>一并纳入</translation>
    </message>
    <message>
        <location filename="../plugin/dock/report_form.py" line="83" />
        <source>Rank on</source>
        <translation>排名依据</translation>
    </message>
    <message>
        <location filename="../plugin/dock/report_form.py" line="84" />
        <source>Maturity</source>
        <translation>熟期</translation>
    </message>
    <message>
        <location filename="../plugin/dock/report_form.py" line="85" />
        <source>Districts</source>
        <translation>行政区</translation>
    </message>
    <message>
        <location filename="../plugin/dock/report_form.py" line="86" />
        <source>Their names</source>
        <translation>名称列</translation>
    </message>
    <message>
        <location filename="../plugin/dock/report_form.py" line="144" />
        <source>Write the trial report</source>
        <translation>生成试验报告</translation>
    </message>
    <message>
        <location filename="../plugin/dock/report_form.py" line="145" />
        <source>Write the regional report</source>
        <translation>生成区域报告</translation>
    </message>
    <message>
        <location filename="../plugin/dock/report_form.py" line="152" />
        <source>Choose the column with the districts' names.</source>
        <translation>请选择行政区名称所在的列。</translation>
    </message>
    <message>
        <location filename="../plugin/dock/report_form.py" line="183" />
        <source>The report is written, and opens in your browser.</source>
        <translation>报告已生成，将在浏览器中打开。</translation>
    </message>
    <message>
        <location filename="../plugin/dock/report_form.py" line="190" />
        <source>The atlas was removed or renamed. Write the report again.</source>
        <translation>地图集已被移除或重命名。请重新生成报告。</translation>
    </message>
    <message>
        <location filename="../plugin/dock/report_form.py" line="192" />
        <source>Drawing the atlas</source>
        <translation>正在绘制地图集</translation>
    </message>
    <message>
        <location filename="../plugin/dock/report_form.py" line="192" />
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context><context>
    <name>ResultsPage</name>
    <message>
        <location filename="../plugin/dock/results_page.py" line="45" />
        <source>What the engine noticed in your data.</source>
        <translation>引擎在您的数据中发现的情况。</translation>
    </message>
    <message>
        <location filename="../plugin/dock/results_page.py" line="49" />
        <source>One plot</source>
        <translation>单个小区</translation>
    </message>
    <message>
        <location filename="../plugin/dock/results_page.py" line="50" />
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <location filename="../plugin/dock/results_page.py" line="51" />
        <source>Zones</source>
        <translation>分区</translation>
    </message>
    <message>
        <location filename="../plugin/dock/results_page.py" line="59" />
        <source>Add the results of an earlier run to the map</source>
        <translation>将先前运行的结果添加到地图</translation>
    </message>
    <message>
        <location filename="../plugin/dock/results_page.py" line="64" />
        <source>Show this run's folder, with its tables for Excel</source>
        <translation>显示本次运行的文件夹，内含可用 Excel 打开的表格</translation>
    </message>
    <message>
        <location filename="../plugin/dock/results_page.py" line="68" />
        <source>There are no results yet. Add flights and plots, and press Run.</source>
        <translation>尚无结果。请添加航次和小区，然后点击“运行”。</translation>
    </message>
    <message>
        <location filename="../plugin/dock/results_page.py" line="94" />
        <source>Plots analysed: {}, on the {}.</source>
        <translation>已在 {1} 上分析 {0} 个小区。</translation>
    </message>
    <message>
        <location filename="../plugin/dock/results_page.py" line="96" />
        <source>See the warnings under Results.</source>
        <translation>请查看“结果”页中的警告。</translation>
    </message>
    <message>
        <location filename="../plugin/dock/results_page.py" line="106" />
        <source>{} holds no results. Choose a folder with a run.json in it.</source>
        <translation>{} 中没有结果。请选择包含 run.json 的文件夹。</translation>
    </message>
    <message>
        <location filename="../plugin/dock/results_page.py" line="109" />
        <source>{} is from a later PlotSight. Upgrade to open it.</source>
        <translation>{} 来自更新版本的 PlotSight。请升级后打开。</translation>
    </message>
    <message>
        <location filename="../plugin/dock/results_page.py" line="121" />
        <source>Folder of a run</source>
        <translation>运行结果文件夹</translation>
    </message>
    <message>
        <location filename="../plugin/dock/results_page.py" line="133" />
        <source>Warnings ({})</source>
        <translation>警告（{}）</translation>
    </message>
</context><context>
    <name>RowFilter</name>
    <message>
        <location filename="../plugin/study/row_filter.py" line="54" />
        <source>To keep one trial of several, the column that names it.</source>
        <translation>如需从多个试验中只保留一个，请选择标明试验名称的列。</translation>
    </message>
    <message>
        <location filename="../plugin/study/row_filter.py" line="56" />
        <source>Only rows with this value count.</source>
        <translation>仅使用具有此值的行。</translation>
    </message>
</context><context>
    <name>RunComboBox</name>
    <message>
        <location filename="../plugin/dock/run_list.py" line="42" />
        <source>The run to inspect, score and report on.</source>
        <translation>要查看、评分和生成报告的那次运行。</translation>
    </message>
</context><context>
    <name>SettingsPage</name>
    <message>
        <location filename="../plugin/dock/settings_page.py" line="24" />
        <source>Beside the project</source>
        <translation>工程所在位置</translation>
    </message>
    <message>
        <location filename="../plugin/dock/settings_page.py" line="25" />
        <source>Each run, model and report gets a new folder in here. By default it is “PlotSight results” beside the project, or in your home folder.</source>
        <translation>每次运行、每个模型和每份报告都会在此新建一个文件夹。默认为工程所在位置或用户主文件夹中的“PlotSight results”。</translation>
    </message>
    <message>
        <location filename="../plugin/dock/settings_page.py" line="38" />
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <location filename="../plugin/dock/settings_page.py" line="40" />
        <source>Engine</source>
        <translation>引擎</translation>
    </message>
    <message>
        <location filename="../plugin/dock/settings_page.py" line="41" />
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <location filename="../plugin/dock/settings_page.py" line="51" />
        <source>Choose a results folder under Settings, with its whole path.</source>
        <translation>请在“设置”页选择结果文件夹，并使用完整路径。</translation>
    </message>
</context><context>
    <name>StudyForm</name>
    <message>
        <location filename="../plugin/study/study_form.py" line="55" />
        <source>Trait table</source>
        <translation>性状表</translation>
    </message>
    <message>
        <location filename="../plugin/study/study_form.py" line="135" />
        <source>The study also uses {}.</source>
        <translation>本研究还使用 {}。</translation>
    </message>
    <message>
        <location filename="../plugin/study/study_form.py" line="155" />
        <source>There is no flight yet. Add a folder of mosaics.</source>
        <translation>尚无航次。请添加正射影像文件夹。</translation>
    </message>
    <message>
        <location filename="../plugin/study/study_form.py" line="164" />
        <source>Choose the plots' outlines, or draw them.</source>
        <translation>请选择或绘制小区边界。</translation>
    </message>
    <message>
        <location filename="../plugin/study/study_form.py" line="168" />
        <source>No plot is selected. Select some, or analyse them all.</source>
        <translation>未选中任何小区。请选择一些小区，或分析全部小区。</translation>
    </message>
    <message>
        <location filename="../plugin/study/study_form.py" line="170" />
        <source>The field book is joined by plot id. Choose the layer's id column.</source>
        <translation>田间记载表按小区编号连接。请选择图层的编号列。</translation>
    </message>
</context><context>
    <name>StudyMenu</name>
    <message>
        <location filename="../plugin/dock/study_menu.py" line="25" />
        <source>Study</source>
        <translation>研究</translation>
    </message>
    <message>
        <location filename="../plugin/dock/study_menu.py" line="27" />
        <source>Your flights and plots are saved with the QGIS project. A study file takes them to another project, or to the command line.</source>
        <translation>航次和小区随 QGIS 工程一起保存。通过研究文件可将它们用于其他工程或命令行。</translation>
    </message>
    <message>
        <location filename="../plugin/dock/study_menu.py" line="34" />
        <source>Open a study file…</source>
        <translation>打开研究文件…</translation>
    </message>
    <message>
        <location filename="../plugin/dock/study_menu.py" line="35" />
        <source>Save as a study file…</source>
        <translation>另存为研究文件…</translation>
    </message>
    <message>
        <location filename="../plugin/dock/study_menu.py" line="36" />
        <source>Start a new study</source>
        <translation>新建研究</translation>
    </message>
    <message>
        <location filename="../plugin/dock/study_menu.py" line="41" />
        <source>Clear the flights and plots that you have entered? No file is deleted.</source>
        <translation>要清除已输入的航次和小区吗？不会删除任何文件。</translation>
    </message>
    <message>
        <location filename="../plugin/dock/study_menu.py" line="54" />
        <source>The study is saved as {}.</source>
        <translation>研究已保存为 {}。</translation>
    </message>
    <message>
        <location filename="../plugin/dock/study_menu.py" line="76" />
        <location filename="../plugin/dock/study_menu.py" line="64" />
        <source>Studies</source>
        <translation>研究</translation>
    </message>
    <message>
        <location filename="../plugin/dock/study_menu.py" line="67" />
        <source>Open a study</source>
        <translation>打开研究</translation>
    </message>
    <message>
        <location filename="../plugin/dock/study_menu.py" line="77" />
        <source>Save the study</source>
        <translation>保存研究</translation>
    </message>
    <message>
        <location filename="../plugin/dock/study_menu.py" line="84" />
        <source>{} exists. Pick it to replace it, or use another name.</source>
        <translation>{} 已存在。请选中它以替换，或使用其他名称。</translation>
    </message>
</context><context>
    <name>ValidationView</name>
    <message>
        <location filename="../plugin/dock/validation_view.py" line="17" />
        <source>Validation</source>
        <translation>验证</translation>
    </message>
    <message>
        <location filename="../plugin/dock/validation_view.py" line="24" />
        <source>See the charts</source>
        <translation>查看图表</translation>
    </message>
    <message>
        <location filename="../plugin/dock/validation_view.py" line="25" />
        <source>Open the whole validation in the browser.</source>
        <translation>在浏览器中打开完整的验证结果。</translation>
    </message>
    <message>
        <location filename="../plugin/dock/validation_view.py" line="28" />
        <source>Apply the model</source>
        <translation>应用模型</translation>
    </message>
    <message>
        <location filename="../plugin/dock/validation_view.py" line="29" />
        <source>Run again with this model, and keep using it.</source>
        <translation>用此模型重新运行，并在之后继续使用。</translation>
    </message>
</context></TS>
