<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR"><context>
    <name>BandCheck</name>
    <message>
        <location filename="../plugin/study/band_check.py" line="111" />
        <source>Fix…</source>
        <translation>Corrigir…</translation>
    </message>
    <message>
        <location filename="../plugin/study/band_check.py" line="111" />
        <source>Change…</source>
        <translation>Alterar…</translation>
    </message>
    <message>
        <location filename="../plugin/study/band_check.py" line="112" />
        <source>Set the band order, scale or unit of these images.</source>
        <translation>Defina a ordem das bandas, a escala ou a unidade destas imagens.</translation>
    </message>
    <message>
        <location filename="../plugin/study/band_check.py" line="121" />
        <source>not checked yet</source>
        <translation>ainda sem verificação</translation>
    </message>
    <message>
        <location filename="../plugin/study/band_check.py" line="126" />
        <source>{} bands, {} to {}</source>
        <translation>{} bandas, de {} a {}</translation>
    </message>
</context><context>
    <name>CalibrationPage</name>
    <message>
        <location filename="../plugin/dock/calibration_page.py" line="65" />
        <source>Calibrate</source>
        <translation>Calibrar</translation>
    </message>
    <message>
        <location filename="../plugin/dock/calibration_page.py" line="66" />
        <source>Fit a model, and test it on plots that it has not seen. This takes minutes.</source>
        <translation>Ajusta um modelo e o testa em parcelas que ele não viu. Leva alguns minutos.</translation>
    </message>
    <message>
        <location filename="../plugin/dock/calibration_page.py" line="69" />
        <source>Models in use</source>
        <translation>Modelos em uso</translation>
    </message>
    <message>
        <location filename="../plugin/dock/calibration_page.py" line="73" />
        <source>Harvest or score 10 plots or more, and get the rest in your own scale.</source>
        <translation>Colha ou avalie 10 parcelas ou mais e obtenha as demais na sua própria escala.</translation>
    </message>
    <message>
        <location filename="../plugin/dock/calibration_page.py" line="149" />
        <source>No plot is scored yet. Score some under Score.</source>
        <translation>Nenhuma parcela tem nota ainda. Avalie algumas na aba Avaliar.</translation>
    </message>
    <message>
        <location filename="../plugin/dock/calibration_page.py" line="153" />
        <source>There are no examples yet. Choose their layer, or draw some.</source>
        <translation>Ainda não há amostras. Escolha a camada delas ou desenhe algumas.</translation>
    </message>
    <message>
        <location filename="../plugin/dock/calibration_page.py" line="157" />
        <source>Choose the column of your notes. A field book can be added under Plots.</source>
        <translation>Escolha a coluna das suas observações. Um caderno de campo pode ser adicionado na aba Parcelas.</translation>
    </message>
    <message>
        <location filename="../plugin/dock/calibration_page.py" line="177" />
        <source>The model is fitted. Read its validation under Calibrate, then apply it.</source>
        <translation>O modelo foi ajustado. Leia a validação na aba Calibrar e depois aplique-o.</translation>
    </message>
    <message>
        <location filename="../plugin/dock/calibration_page.py" line="185" />
        <source>Calibrate lodging and yield again: they build on the health model.</source>
        <translation>Calibre de novo o acamamento e a produtividade: eles se baseiam no modelo de sanidade.</translation>
    </message>
    <message>
        <location filename="../plugin/dock/calibration_page.py" line="201" />
        <source>Draw two or more patches of each class; a right click ends one.</source>
        <translation>Desenhe duas ou mais áreas de cada classe; o botão direito conclui cada uma.</translation>
    </message>
    <message>
        <location filename="../plugin/dock/calibration_page.py" line="206" />
        <source>Yield</source>
        <translation>Produtividade</translation>
    </message>
    <message>
        <location filename="../plugin/dock/calibration_page.py" line="206" />
        <source>Lodging</source>
        <translation>Acamamento</translation>
    </message>
    <message>
        <location filename="../plugin/dock/calibration_page.py" line="206" />
        <source>Health</source>
        <translation>Sanidade</translation>
    </message>
    <message>
        <location filename="../plugin/dock/calibration_page.py" line="207" />
        <source>What the model is to predict.</source>
        <translation>O que o modelo deve prever.</translation>
    </message>
    <message>
        <location filename="../plugin/dock/calibration_page.py" line="209" />
        <source>Where your notes are.</source>
        <translation>Onde estão as suas observações.</translation>
    </message>
    <message>
        <location filename="../plugin/dock/calibration_page.py" line="211" />
        <source>Patches that you drew, each with its class.</source>
        <translation>Áreas que você desenhou, cada uma com sua classe.</translation>
    </message>
    <message>
        <location filename="../plugin/dock/calibration_page.py" line="215" />
        <source>Draw examples on a new layer</source>
        <translation>Desenhar amostras em uma nova camada</translation>
    </message>
    <message>
        <location filename="../plugin/dock/calibration_page.py" line="219" />
        <source>Your notes. A blank is unknown.</source>
        <translation>Suas observações. Em branco significa desconhecido.</translation>
    </message>
    <message>
        <location filename="../plugin/dock/calibration_page.py" line="221" />
        <source>Such as t/ha</source>
        <translation>Por exemplo, t/ha</translation>
    </message>
    <message>
        <location filename="../plugin/dock/calibration_page.py" line="222" />
        <source>The unit of your yields. Nothing is converted.</source>
        <translation>A unidade das suas produtividades. Nada é convertido.</translation>
    </message>
    <message>
        <location filename="../plugin/dock/calibration_page.py" line="223" />
        <source>Tell from the scores</source>
        <translation>Deduzir das notas</translation>
    </message>
    <message>
        <location filename="../plugin/dock/calibration_page.py" line="224" />
        <source>Such as 1-9, 1/3/5/7 or percent. Higher is worse.</source>
        <translation>Por exemplo, 1-9, 1/3/5/7 ou percent (porcentagem). Quanto maior, pior.</translation>
    </message>
    <message>
        <location filename="../plugin/dock/calibration_page.py" line="225" />
        <source>The flight that your notes describe.</source>
        <translation>O voo que as suas observações descrevem.</translation>
    </message>
    <message>
        <location filename="../plugin/dock/calibration_page.py" line="228" />
        <source>Predict</source>
        <translation>Prever</translation>
    </message>
    <message>
        <location filename="../plugin/dock/calibration_page.py" line="229" />
        <source>From</source>
        <translation>Fonte</translation>
    </message>
    <message>
        <location filename="../plugin/dock/calibration_page.py" line="230" />
        <source>Examples</source>
        <translation>Amostras</translation>
    </message>
    <message>
        <location filename="../plugin/dock/calibration_page.py" line="231" />
        <source>Column</source>
        <translation>Coluna</translation>
    </message>
    <message>
        <location filename="../plugin/dock/calibration_page.py" line="232" />
        <source>Unit</source>
        <translation>Unidade</translation>
    </message>
    <message>
        <location filename="../plugin/dock/calibration_page.py" line="233" />
        <source>Scale</source>
        <translation>Escala</translation>
    </message>
    <message>
        <location filename="../plugin/dock/calibration_page.py" line="234" />
        <source>Flight</source>
        <translation>Voo</translation>
    </message>
    <message>
        <location filename="../plugin/dock/calibration_page.py" line="243" />
        <source>The field book or plot layer</source>
        <translation>Caderno de campo ou camada de parcelas</translation>
    </message>
    <message>
        <location filename="../plugin/dock/calibration_page.py" line="245" />
        <source>My scores under Score</source>
        <translation>Minhas notas da aba Avaliar</translation>
    </message>
    <message>
        <location filename="../plugin/dock/calibration_page.py" line="247" />
        <source>Examples drawn on the map</source>
        <translation>Amostras desenhadas no mapa</translation>
    </message>
    <message>
        <location filename="../plugin/dock/calibration_page.py" line="273" />
        <source>The last before ripening</source>
        <translation>O último antes da maturação</translation>
    </message>
</context><context>
    <name>CommandRunner</name>
    <message>
        <location filename="../plugin/dock/command_runner.py" line="44" />
        <source>Hide this message</source>
        <translation>Ocultar esta mensagem</translation>
    </message>
    <message>
        <location filename="../plugin/dock/command_runner.py" line="47" />
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <location filename="../plugin/dock/command_runner.py" line="47" />
        <source>Stop. Earlier results stay as they are.</source>
        <translation>Interrompe. Os resultados anteriores ficam como estão.</translation>
    </message>
    <message>
        <location filename="../plugin/dock/command_runner.py" line="75" />
        <source>{}: {}. Choose another folder, or close what has it open.</source>
        <translation>{}: {}. Escolha outra pasta ou feche o programa que a está usando.</translation>
    </message>
    <message>
        <location filename="../plugin/dock/command_runner.py" line="112" />
        <source>Starting</source>
        <translation>Iniciando</translation>
    </message>
    <message>
        <location filename="../plugin/dock/command_runner.py" line="158" />
        <source>it was cancelled</source>
        <translation>a cópia foi cancelada</translation>
    </message>
    <message>
        <location filename="../plugin/dock/command_runner.py" line="160" />
        <source>A layer could not be copied: {}. Try again.</source>
        <translation>Não foi possível copiar uma camada: {}. Tente novamente.</translation>
    </message>
    <message>
        <location filename="../plugin/dock/command_runner.py" line="182" />
        <source>Cancelled.</source>
        <translation>Cancelado.</translation>
    </message>
</context><context>
    <name>Dock</name>
    <message>
        <location filename="../plugin/dock/dock_widget.py" line="83" />
        <source>Flights</source>
        <translation>Voos</translation>
    </message>
    <message>
        <location filename="../plugin/dock/dock_widget.py" line="83" />
        <source>First, add your mosaics</source>
        <translation>Primeiro, adicione seus mosaicos</translation>
    </message>
    <message>
        <location filename="../plugin/dock/dock_widget.py" line="86" />
        <source>Plots</source>
        <translation>Parcelas</translation>
    </message>
    <message>
        <location filename="../plugin/dock/dock_widget.py" line="87" />
        <source>Then choose or draw the plots, and run</source>
        <translation>Depois, escolha ou desenhe as parcelas e execute</translation>
    </message>
    <message>
        <location filename="../plugin/dock/dock_widget.py" line="89" />
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <location filename="../plugin/dock/dock_widget.py" line="89" />
        <source>Inspect plots, and write a report</source>
        <translation>Examine as parcelas e gere um relatório</translation>
    </message>
    <message>
        <location filename="../plugin/dock/dock_widget.py" line="90" />
        <source>Score</source>
        <translation>Avaliar</translation>
    </message>
    <message>
        <location filename="../plugin/dock/dock_widget.py" line="90" />
        <source>Score lodging on the plots' pictures</source>
        <translation>Dê notas de acamamento pelas fotos das parcelas</translation>
    </message>
    <message>
        <location filename="../plugin/dock/dock_widget.py" line="91" />
        <source>Calibrate</source>
        <translation>Calibrar</translation>
    </message>
    <message>
        <location filename="../plugin/dock/dock_widget.py" line="91" />
        <source>Get results in your own scale</source>
        <translation>Obtenha resultados na sua própria escala</translation>
    </message>
    <message>
        <location filename="../plugin/dock/dock_widget.py" line="92" />
        <source>Settings: the engine and the results folder</source>
        <translation>Configurações: o motor e a pasta de resultados</translation>
    </message>
    <message>
        <location filename="../plugin/dock/dock_widget.py" line="106" />
        <source>Run</source>
        <translation>Executar</translation>
    </message>
    <message>
        <location filename="../plugin/dock/dock_widget.py" line="107" />
        <source>Map health, lodging and yield for these plots.</source>
        <translation>Mapeia a sanidade, o acamamento e a produtividade destas parcelas.</translation>
    </message>
    <message>
        <location filename="../plugin/dock/dock_widget.py" line="112" />
        <source>Try the demo</source>
        <translation>Testar demo</translation>
    </message>
    <message>
        <location filename="../plugin/dock/dock_widget.py" line="113" />
        <source>Simulate a small wheat trial, and run it.</source>
        <translation>Simula um pequeno ensaio de trigo e o analisa.</translation>
    </message>
    <message>
        <location filename="../plugin/dock/dock_widget.py" line="159" />
        <source>Calibration needs more packages. It starts once they are installed.</source>
        <translation>A calibração precisa de mais pacotes. Ela começa assim que forem instalados.</translation>
    </message>
    <message>
        <location filename="../plugin/dock/dock_widget.py" line="162" />
        <source>Install the engine first. PlotSight then goes on by itself.</source>
        <translation>Instale primeiro o motor. Depois o PlotSight continua sozinho.</translation>
    </message>
    <message>
        <location filename="../plugin/dock/dock_widget.py" line="172" />
        <source>The engine is ready.</source>
        <translation>O motor está pronto.</translation>
    </message>
    <message>
        <location filename="../plugin/dock/dock_widget.py" line="191" />
        <source>PlotSight (reading files…)</source>
        <translation>PlotSight (lendo arquivos…)</translation>
    </message>
    <message>
        <location filename="../plugin/dock/dock_widget.py" line="224" />
        <source>Simulated demo</source>
        <translation>Demo simulada</translation>
    </message>
</context><context>
    <name>Engine</name>
    <message>
        <location filename="../engine_messages.py" line="1" />
        <source>No fault was found.</source>
        <comment>all_checks_passed</comment>
        <translation>Nenhuma falha foi encontrada.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="2" />
        <source>{study}: all its flights are after harvest. Add an earlier flight.</source>
        <comment>all_flights_after_harvest</comment>
        <translation>{study}: todos os voos são posteriores à colheita. Adicione um voo anterior.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="3" />
        <source>{path}: in column {column}, the separator in {value} could be a thousands or a decimal separator. Write numbers with a decimal point and no thousands separator.</source>
        <comment>ambiguous_number_separator</comment>
        <translation>{path}: na coluna {column}, o separador de {value} pode ser de milhar ou decimal. Escreva os números com ponto decimal e sem separador de milhar.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="4" />
        <source>Lodging and yield</source>
        <comment>assessing_season</comment>
        <translation>Acamamento e produtividade</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="5" />
        <source>{path}: has {band_count} bands besides alpha, but the study lists {listed_count}. List every band in file order; "skip" excludes a band.</source>
        <comment>band_count_mismatch</comment>
        <translation>{path}: tem {band_count} bandas além da alfa, mas o estudo lista {listed_count}. Liste todas na ordem do arquivo; "skip" exclui uma banda.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="6" />
        <source>{path}: has another extent or coordinate system than {reference_path}. The files of one layer must be bands of one image. Export them together, or merge tiles into a mosaic first.</source>
        <comment>band_files_extent_mismatch</comment>
        <translation>{path}: a extensão ou o SRC difere de {reference_path}. Os arquivos de uma camada devem ser bandas da mesma imagem. Exporte-os juntos, ou una antes os blocos em um mosaico.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="7" />
        <source>{path}: its bands are read as {bands}. Under bands, name each spectral band once, or give wavelengths; "skip" excludes a band.</source>
        <comment>band_names_invalid</comment>
        <translation>{path}: as bandas são lidas como {bands}. Em bands, nomeie cada banda espectral uma vez, ou informe comprimentos de onda; "skip" exclui uma banda.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="8" />
        <source>{path}: the band order {bands} is implausible, because {reason}. Correct the order. If it is correct, set trust_bands = true in a study file.</source>
        <comment>band_order_implausible</comment>
        <translation>{path}: a ordem das bandas {bands} é implausível, porque {reason}. Corrija-a. Se estiver correta, defina trust_bands = true em um arquivo de estudo.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="9" />
        <source>{path}: its red and NIR bands are misaligned by about {shift_pixels:.0f} pixels, which distorts indices and canopy edges. Align the bands in your photogrammetry software.</source>
        <comment>bands_misaligned</comment>
        <translation>{path}: as bandas vermelha e NIR estão desalinhadas em cerca de {shift_pixels:.0f} pixels, o que distorce os índices e as bordas do dossel. Alinhe-as no seu software de fotogrametria.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="10" />
        <source>{path}: no metadata identifies its {band_count} bands, and the order differs between cameras. Give the band order (bands, in a study file) as names such as blue, green, red, red_edge, nir, or as wavelengths in nm.</source>
        <comment>bands_unnamed</comment>
        <translation>{path}: nenhum metadado identifica as {band_count} bandas, e a ordem varia entre câmeras. Informe a ordem das bandas (bands, em um arquivo de estudo) com nomes como blue, green, red, red_edge, nir, ou com comprimentos de onda em nm.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="11" />
        <source>{path}: no metadata identifies its {band_count} bands, and the order differs between cameras. Give the band order (bands, in a study file) as names such as blue, green, red, red_edge, nir, or as wavelengths in nm, or name the camera. These cameras are consistent with its pixels: {cameras}.</source>
        <comment>bands_unnamed_with_candidates</comment>
        <translation>{path}: nenhum metadado identifica as {band_count} bandas, e a ordem varia entre câmeras. Informe a ordem das bandas (bands, em um arquivo de estudo) com nomes como blue, green, red, red_edge, nir, ou com comprimentos de onda em nm, ou informe a câmera. Estas câmeras condizem com os pixels: {cameras}.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="12" />
        <source>{path}: {failed_count} of {study_count} studies failed, for the causes listed there. Correct them and repeat the command; finished studies are skipped.</source>
        <comment>batch_failed</comment>
        <translation>{path}: {failed_count} de {study_count} estudos falharam, pelas causas ali listadas. Corrija-as e repita o comando; os estudos concluídos são ignorados.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="13" />
        <source>{path}: lists the warnings of {study_count} of the studies.</source>
        <comment>batch_has_warnings</comment>
        <translation>{path}: lista os avisos de {study_count} dos estudos.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="14" />
        <source>{completed_count} of {study_count} studies</source>
        <comment>batch_progress</comment>
        <translation>{completed_count} de {study_count} estudos</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="15" />
        <source>Failed: {path}
  {cause}</source>
        <comment>batch_study_failed</comment>
        <translation>Falhou: {path}
  {cause}</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="16" />
        <source>{finished_count} finished, {skipped_count} skipped as unchanged, {failed_count} failed.</source>
        <comment>batch_summary</comment>
        <translation>Concluídos: {finished_count}; ignorados por não terem mudado: {skipped_count}; com falha: {failed_count}.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="17" />
        <source>(blank)</source>
        <comment>blank_id</comment>
        <translation>(em branco)</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="18" />
        <source>{path}: {plot_count} plots have no id. Give each plot an id.</source>
        <comment>blank_plot_ids</comment>
        <translation>{path}: {plot_count} parcelas não têm ID. Atribua um ID a cada parcela.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="19" />
        <source>soil and straw are brighter in blue than in red, which suggests that these two are swapped</source>
        <comment>blue_and_red_swapped</comment>
        <translation>o solo e a palha são mais claros em blue do que em red, o que sugere que as duas bandas estão trocadas</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="20" />
        <source>Building features</source>
        <comment>building_features</comment>
        <translation>Gerando as variáveis</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="21" />
        <source>Only {free_gb:.1f} GB are free for the cache in {path}. Free some space, or set PLOTSIGHT_CACHE to a directory on another disk.</source>
        <comment>cache_disk_nearly_full</comment>
        <translation>Há apenas {free_gb:.1f} GB livres para o cache em {path}. Libere espaço, ou defina PLOTSIGHT_CACHE como um diretório de outro disco.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="22" />
        <source>{path}, {free_gb:.0f} GB free</source>
        <comment>cache_free_space</comment>
        <translation>{path}, {free_gb:.0f} GB livres</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="23" />
        <source>Cancelled. Earlier results are unchanged.</source>
        <comment>cancelled</comment>
        <translation>Cancelado. Os resultados anteriores não mudaram.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="24" />
        <source>Cache</source>
        <comment>check_cache</comment>
        <translation>Cache</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="25" />
        <source>Compiler</source>
        <comment>check_compiler</comment>
        <translation>Compilador</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="26" />
        <source>Device</source>
        <comment>check_device</comment>
        <translation>Dispositivo</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="27" />
        <source>{check}: {reason} {remedy}</source>
        <comment>check_failed</comment>
        <translation>{check}: {reason} {remedy}</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="28" />
        <source>Maps</source>
        <comment>check_maps</comment>
        <translation>Mapas</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="29" />
        <source>{check}: {result}</source>
        <comment>check_passed</comment>
        <translation>{check}: {result}</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="30" />
        <source>Training</source>
        <comment>check_training</comment>
        <translation>Treinamento</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="31" />
        <source>{path}: the number of classes is {class_count} ({labels}). Give from 2 to {max_count} classes.</source>
        <comment>class_count_invalid</comment>
        <translation>{path}: o número de classes é {class_count} ({labels}). Informe de 2 a {max_count} classes.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="32" />
        <source>{path}: has no label value {value} to rename. Its values are {values}. Correct --classes.</source>
        <comment>class_value_not_found</comment>
        <translation>{path}: não tem o valor de rótulo {value} para renomear. Os valores são {values}. Corrija --classes.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="33" />
        <source>{path}: these classes have fewer than two labelled plots or regions on the imagery, so they cannot be both trained and validated: {classes}.</source>
        <comment>classes_too_rare</comment>
        <translation>{path}: estas classes têm menos de duas parcelas ou regiões rotuladas nas imagens, por isso não podem ser treinadas e também validadas: {classes}.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="34" />
        <source>{path}: a cloud mask must hold 0 for clear and one other value for cloud, but this has more classes. Reclassify it, or for a Sentinel-2 SCL give bands = ["scl"].</source>
        <comment>cloud_mask_not_binary</comment>
        <translation>{path}: uma máscara de nuvens deve ter 0 para céu limpo e um único outro valor para nuvem, mas esta tem mais classes. Reclassifique-a ou, se for uma SCL do Sentinel-2, informe bands = ["scl"].</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="35" />
        <source>{path}: the cluster could not run it ({error_type}: {reason}). Check that the scheduler and its workers are running, with this version of PlotSight.</source>
        <comment>cluster_task_failed</comment>
        <translation>{path}: o cluster não conseguiu executá-lo ({error_type}: {reason}). Verifique se o escalonador e os workers estão em execução, com esta versão do PlotSight.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="36" />
        <source>{path}: column {column} holds text, such as {examples}. Write numbers, and leave unknown values blank.</source>
        <comment>column_not_numeric</comment>
        <translation>{path}: a coluna {column} contém texto, como {examples}. Escreva números e deixe em branco os valores desconhecidos.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="37" />
        <source>{path}: the cache directory is not writable. Set PLOTSIGHT_CACHE to a writable directory.</source>
        <comment>compiler_cache_not_writable</comment>
        <translation>{path}: o diretório do cache não permite gravação. Defina PLOTSIGHT_CACHE como um diretório gravável.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="38" />
        <source>{path}: has no coordinate system, so {raster_path} and the plots cannot be overlaid. Assign the correct coordinate system.</source>
        <comment>crs_missing_for_overlay</comment>
        <translation>{path}: não tem SRC, por isso não é possível sobrepor {raster_path} e as parcelas. Atribua o SRC correto.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="39" />
        <source>{address}: a cluster needs Dask. In PlotSight's directory, run uv pip install ".[dask]".</source>
        <comment>dask_not_installed</comment>
        <translation>{address}: um cluster exige o Dask. No diretório do PlotSight, execute uv pip install ".[dask]".</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="40" />
        <source>{path}: contains no *.jpg files. Give the data set's top-level directory.</source>
        <comment>dataset_images_missing</comment>
        <translation>{path}: não contém arquivos *.jpg. Informe o diretório raiz do conjunto de dados.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="41" />
        <source>{path}: its day numbers cannot be aligned with the flight dates. Add sowing_date to the study, or write dates.</source>
        <comment>day_numbers_need_sowing_date</comment>
        <translation>{path}: os números de dia não podem ser alinhados às datas dos voos. Adicione sowing_date ao estudo, ou escreva datas.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="42" />
        <source>{study}: any of the columns {columns} could be the default for {option}. Name one with {option}.</source>
        <comment>default_trait_ambiguous</comment>
        <translation>{study}: qualquer uma das colunas {columns} poderia ser o padrão de {option}. Informe uma com {option}.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="43" />
        <source>{path}: contains files that the demo did not write. Choose another folder.</source>
        <comment>demo_directory_not_empty</comment>
        <translation>{path}: contém arquivos que a demonstração não criou. Escolha outra pasta.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="44" />
        <source>{device} is not used: {reason}</source>
        <comment>device_check_failed</comment>
        <translation>{device} não é usado: {reason}</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="45" />
        <source>{package} is not installed</source>
        <comment>device_package_missing</comment>
        <translation>{package} não está instalado</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="46" />
        <source>The device {device} is installed but not used: {cause}. Run plotsight doctor for details.</source>
        <comment>device_skipped</comment>
        <translation>O dispositivo {device} está instalado, mas não é usado: {cause}. Execute plotsight doctor para ver os detalhes.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="47" />
        <source>The device {device} does not work: {cause}. Fix that, or run with --device auto.</source>
        <comment>device_unavailable</comment>
        <translation>O dispositivo {device} não funciona: {cause}. Corrija isso, ou execute com --device auto.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="48" />
        <source>{path}: cannot tell which of the layers {layers} has the districts. Name it, as in "{example}".</source>
        <comment>district_layer_ambiguous</comment>
        <translation>{path}: não se sabe qual das camadas {layers} tem as regiões. Informe-a, como em "{example}".</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="49" />
        <source>{path}: does not exist. Give a layer of district outlines.</source>
        <comment>district_layer_missing</comment>
        <translation>{path}: não existe. Informe uma camada de contornos de regiões.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="50" />
        <source>{path}: is not a readable vector layer. Save it as a GeoPackage.</source>
        <comment>district_layer_unreadable</comment>
        <translation>{path}: não é uma camada vetorial legível. Salve-a como GeoPackage.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="51" />
        <source>{path}: contains no polygons. Give a layer of district outlines.</source>
        <comment>district_layer_without_polygons</comment>
        <translation>{path}: não contém polígonos. Informe uma camada de contornos de regiões.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="52" />
        <source>{path}: the district name {name} is reserved by the report. Rename that district.</source>
        <comment>district_name_reserved</comment>
        <translation>{path}: o nome de região {name} é reservado pelo relatório. Renomeie essa região.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="53" />
        <source>{path}: polygons that share a name are merged into one district: {districts}. If they are different districts, name them by a column of unique codes.</source>
        <comment>district_names_repeated</comment>
        <translation>{path}: os polígonos de mesmo nome são unidos em uma região: {districts}. Se forem regiões distintas, nomeie-as com uma coluna de códigos únicos.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="54" />
        <source>{path}: districts overlap on {area}. That area counts for the smaller district, and not for {districts}.</source>
        <comment>districts_overlap</comment>
        <translation>{path}: as regiões se sobrepõem em {area}. Essa área conta para a região menor, e não para {districts}.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="55" />
        <source>{path}: these districts have no polygon, and are omitted: {districts}.</source>
        <comment>districts_without_polygon</comment>
        <translation>{path}: estas regiões não têm polígono e são omitidas: {districts}.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="56" />
        <source>Drawing maps</source>
        <comment>drawing_report_maps</comment>
        <translation>Desenhando os mapas</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="57" />
        <source>The DSMs of these flights are excluded from lodging: {dates}. Many plots lose height in them and regain it faster than a crop can, so their heights are wrong.</source>
        <comment>dsm_heights_unreliable</comment>
        <translation>Os MDS destes voos são excluídos do acamamento: {dates}. Neles, muitas parcelas perdem altura e a recuperam mais rápido do que uma cultura consegue, portanto as alturas estão erradas.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="58" />
        <source>{name}: the apparent bare soil lies {shift_m:+.2f} m from the dtm. If it is soil, the heights are off by that amount; remove the dtm.</source>
        <comment>dtm_differs_from_soil</comment>
        <translation>{name}: o aparente solo exposto está a {shift_m:+.2f} m do dtm. Se for solo, as alturas têm esse erro; remova o dtm.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="59" />
        <source>{name}: the apparent bare soil lies {shift_m:+.2f} m from the dtm, which was moved to match.</source>
        <comment>dtm_shifted_to_soil</comment>
        <translation>{name}: o aparente solo exposto está a {shift_m:+.2f} m do dtm, que foi deslocado para coincidir.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="60" />
        <source>{path}: {other_path} is a model for the same task. Give only one of them.</source>
        <comment>duplicate_model_task</comment>
        <translation>{path}: {other_path} é um modelo para a mesma tarefa. Informe apenas um deles.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="61" />
        <source>{path}: plots {plot_ids} have several values of {trait} on one date. Keep one.</source>
        <comment>duplicate_observations</comment>
        <translation>{path}: as parcelas {plot_ids} têm vários valores de {trait} na mesma data. Mantenha um.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="62" />
        <source>{path}: these plot ids occur more than once: {plot_ids}. {remedy}</source>
        <comment>duplicate_plot_ids</comment>
        <translation>{path}: estes IDs de parcela se repetem: {plot_ids}. {remedy}</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="63" />
        <source>{path}: holds 8-bit values, as an image does, and not elevations. Export the elevations as 32-bit floats, or give scale.</source>
        <comment>elevation_is_8_bit</comment>
        <translation>{path}: contém valores de 8 bits, como uma imagem, e não elevações. Exporte as elevações em ponto flutuante de 32 bits, ou informe scale.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="64" />
        <source>{path}: is empty. Save the table again.</source>
        <comment>empty_table</comment>
        <translation>{path}: está vazio. Salve a tabela novamente.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="65" />
        <source>Exporting the model</source>
        <comment>exporting_model</comment>
        <translation>Exportando o modelo</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="66" />
        <source>The crop loses greenness from {date}, and no sowing_date or harvest_date shows that it is old enough to ripen. The cause is reported as unknown, and health is that of the latest flight. If the crop is ripening, set those dates, or set that flight's stage to ripening.</source>
        <comment>fading_cause_unknown</comment>
        <translation>A cultura perde o verde a partir de {date}, e não há sowing_date nem harvest_date que indique que ela tem idade para amadurecer. A causa consta como desconhecida, e a sanidade é a do último voo. Se a cultura estiver em maturação, defina essas datas, ou defina stage como ripening nesse voo.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="67" />
        <source>{cause} {path} still contains the results of an earlier run.</source>
        <comment>failed_with_earlier_results</comment>
        <translation>{cause} {path} ainda contém os resultados de uma execução anterior.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="68" />
        <source>Field {plot_id}, {date}: {zones}</source>
        <comment>field_zones_summary</comment>
        <translation>Talhão {plot_id}, {date}: {zones}</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="69" />
        <source>{path}: {reason}. Check that the output directory and the cache are writable and have free space, and that no other program has their files open.</source>
        <comment>file_system_error</comment>
        <translation>{path}: {reason}. Verifique se o diretório de saída e o cache permitem gravação e têm espaço livre, e se nenhum outro programa está com os arquivos abertos.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="70" />
        <source>Finding zones</source>
        <comment>finding_zones</comment>
        <translation>Delimitando as zonas</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="71" />
        <source>{path}: not used on {date}, because {reason}. That flight has the built-in classes.</source>
        <comment>fine_tuned_model_skipped_flight</comment>
        <translation>{path}: não foi usado em {date}, porque {reason}. Esse voo tem as classes integradas.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="72" />
        <source>{path}: the model is hardly better than guessing. Check the labels and their date, or add more labels.</source>
        <comment>fine_tuned_model_weak</comment>
        <translation>{path}: o modelo mal supera o acaso. Verifique os rótulos e a data deles, ou adicione mais rótulos.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="73" />
        <source>it needs a band at {wavelength_nm:.0f} nm</source>
        <comment>fine_tuning_needs_band</comment>
        <translation>precisa de uma banda em {wavelength_nm:.0f} nm</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="74" />
        <source>it was trained on reflectance</source>
        <comment>fine_tuning_needs_reflectance</comment>
        <translation>foi treinado com refletância</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="75" />
        <source>it needs {sensor} imagery</source>
        <comment>fine_tuning_needs_sensor</comment>
        <translation>precisa de imagens do tipo {sensor}</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="76" />
        <source>it was trained on values of unknown scale</source>
        <comment>fine_tuning_needs_unknown_scale</comment>
        <translation>foi treinado com valores de escala desconhecida</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="77" />
        <source>it was trained on pixels of {expected_m:.3g} m, and these are {actual_m:.3g} m</source>
        <comment>fine_tuning_pixel_size_mismatch</comment>
        <translation>foi treinado com pixels de {expected_m:.3g} m, e estes têm {actual_m:.3g} m</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="78" />
        <source>Score: r {correlation:.2f}, mean absolute error {error:.3g}</source>
        <comment>fine_tuning_score_error</comment>
        <translation>Nota: r {correlation:.2f}, erro absoluto médio {error:.3g}</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="79" />
        <source>Macro F1 {macro_f1:.2f} (guessing gives {chance_f1:.2f}), mean IoU {mean_iou:.2f}, accuracy {accuracy:.2f}</source>
        <comment>fine_tuning_scores</comment>
        <translation>F1 macro {macro_f1:.2f} (o acaso dá {chance_f1:.2f}), IoU média {mean_iou:.2f}, acurácia {accuracy:.2f}</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="80" />
        <source>Held-out scores, from {fold_count} folds of neighbouring labels:</source>
        <comment>fine_tuning_scores_heading</comment>
        <translation>Métricas em dados reservados, de {fold_count} partições de rótulos vizinhos:</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="81" />
        <source>Fitting the model</source>
        <comment>fitting_model</comment>
        <translation>Ajustando o modelo</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="82" />
        <source>{path}: contains no valid pixels. Choose another image.</source>
        <comment>footprint_empty</comment>
        <translation>{path}: não contém pixels válidos. Escolha outra imagem.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="83" />
        <source>{path}: is not from an earlier batch, and would be overwritten. Choose another output directory.</source>
        <comment>foreign_batch_summary</comment>
        <translation>{path}: não é de um processamento em lote anterior, e seria sobrescrito. Escolha outro diretório de saída.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="84" />
        <source>{path}: is not from plotsight zones, and would be overwritten. Choose another output directory.</source>
        <comment>foreign_zones_file</comment>
        <translation>{path}: não foi gerado por plotsight zones, e seria sobrescrito. Escolha outro diretório de saída.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="85" />
        <source>Inference on the GPU failed: {detail}. Run with --device cpu.</source>
        <comment>gpu_inference_failed</comment>
        <translation>A inferência na GPU falhou: {detail}. Execute com --device cpu.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="86" />
        <source>ONNX Runtime could not load the GPU's driver or libraries</source>
        <comment>gpu_libraries_not_loaded</comment>
        <translation>o ONNX Runtime não conseguiu carregar o driver ou as bibliotecas da GPU</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="87" />
        <source>The GPU is out of memory. Close other programs that use it, or run with --device cpu.</source>
        <comment>gpu_out_of_memory</comment>
        <translation>A GPU está sem memória. Feche outros programas que a usam, ou execute com --device cpu.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="88" />
        <source>on a test image, the output of {device} differs from that of the CPU. Update the graphics driver, or run with --device cpu</source>
        <comment>gpu_output_mismatch</comment>
        <translation>em uma imagem de teste, a saída de {device} difere da saída da CPU. Atualize o driver de vídeo, ou execute com --device cpu</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="89" />
        <source>ONNX Runtime could not create a session ({detail})</source>
        <comment>gpu_session_failed</comment>
        <translation>o ONNX Runtime não conseguiu criar uma sessão ({detail})</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="90" />
        <source>A grid needs four corners. Give x and y of each.</source>
        <comment>grid_corners_incomplete</comment>
        <translation>Uma grade precisa de quatro cantos. Informe x e y de cada um.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="91" />
        <source>The corners do not go around a trial. Start at the first plot, go along the first range, and then on around the trial.</source>
        <comment>grid_corners_not_convex</comment>
        <translation>Os cantos não contornam um ensaio. Comece na primeira parcela, siga pela primeira faixa e continue ao redor do ensaio.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="92" />
        <source>The corners are not degrees of {crs}. Give longitude before latitude, or the coordinate system that they are in.</source>
        <comment>grid_corners_not_degrees</comment>
        <translation>Os cantos não são graus de {crs}. Informe a longitude antes da latitude, ou o SRC em que estão.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="93" />
        <source>The corners are over {max_distance_km} km apart. Check them and their coordinate system.</source>
        <comment>grid_corners_too_far_apart</comment>
        <translation>Os cantos distam mais de {max_distance_km} km. Verifique os cantos e o SRC deles.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="94" />
        <source>{crs}: is not a coordinate system. Give a code such as EPSG:32633, or WKT.</source>
        <comment>grid_crs_invalid</comment>
        <translation>{crs}: não é um SRC. Informe um código como EPSG:32633, ou WKT.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="95" />
        <source>{number} is not a valid plot number. Give a non-negative number of up to 15 digits.</source>
        <comment>grid_first_number_invalid</comment>
        <translation>{number} não é um número de parcela válido. Informe um número não negativo de até 15 dígitos.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="96" />
        <source>Alleys and the buffer are distances. Give 0 or more metres.</source>
        <comment>grid_gap_invalid</comment>
        <translation>Os corredores e o recuo são distâncias. Informe 0 metro ou mais.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="97" />
        <source>The alleys and the buffer leave no room for {row_count} rows by {range_count} ranges on {width_m:.1f} by {length_m:.1f} m. Make them smaller, or check which side has the rows.</source>
        <comment>grid_gaps_too_wide</comment>
        <translation>Os corredores e o recuo não deixam espaço para {row_count} linhas por {range_count} faixas em {width_m:.1f} por {length_m:.1f} m. Reduza-os, ou verifique em que lado ficam as linhas.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="98" />
        <source>{row_count} rows by {range_count} ranges is not a valid grid. Give 1 to {max_count} plots.</source>
        <comment>grid_size_out_of_range</comment>
        <translation>{row_count} linhas por {range_count} faixas não é uma grade válida. Informe de 1 a {max_count} parcelas.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="99" />
        <source>{path}: these columns are field notes, not image traits, and are excluded from training: {columns}.</source>
        <comment>ground_truth_columns_excluded</comment>
        <translation>{path}: estas colunas são observações de campo, não características de imagem, e são excluídas do treinamento: {columns}.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="100" />
        <source>{path}: column {column} has several values for plots {plot_ids}. Give one value for each plot, in a field book.</source>
        <comment>ground_truth_varies_by_date</comment>
        <translation>{path}: a coluna {column} tem vários valores para as parcelas {plot_ids}. Informe um valor por parcela, em um caderno de campo.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="101" />
        <source>It cannot be determined whether the crop is ripening, so the cause of its yellow and brown parts is unknown. Set the flight's stage to green or ripening.</source>
        <comment>growth_stage_unknown</comment>
        <translation>Não é possível determinar se a cultura está em maturação, por isso a causa das partes amarelas e marrons é desconhecida. Defina stage como green ou ripening no voo.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="102" />
        <source>Some plots appear to be harvested from {date}. If they are lodged instead, set harvest_date in the study.</source>
        <comment>harvest_detected</comment>
        <translation>Algumas parcelas parecem colhidas a partir de {date}. Se na verdade estiverem acamadas, defina harvest_date no estudo.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="103" />
        <source>{model}: is compatible with no flight of {study}, because {reason}. Train a model on this imagery, or omit the model.</source>
        <comment>health_model_fits_no_flight</comment>
        <translation>{model}: não é compatível com nenhum voo de {study}, porque {reason}. Treine um modelo com estas imagens, ou omita o modelo.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="104" />
        <source>The health model was fitted at another growth stage than that of {dates}. Those flights have the built-in classes.</source>
        <comment>health_model_stage_mismatch</comment>
        <translation>O modelo de sanidade foi ajustado em um estádio diferente do de {dates}. Esses voos têm as classes integradas.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="105" />
        <source>{path}: its coordinate system is in feet, and it does not state the unit of its heights. Set unit to "ft" or "m".</source>
        <comment>height_unit_unknown</comment>
        <translation>{path}: o SRC está em pés, e a unidade das alturas não é declarada. Defina unit como "ft" ou "m".</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="106" />
        <source>On {dates}, the alleys run through the plot outlines, and the crop is up to {offset_fraction:.0%} of a side off centre. Align the imagery and the plots, or their traits will include soil and neighbouring plots.</source>
        <comment>imagery_shifted_against_plots</comment>
        <translation>Em {dates}, os corredores atravessam os contornos das parcelas, e a cultura está fora do centro em até {offset_fraction:.0%} de um lado. Alinhe as imagens e as parcelas, ou as características incluirão solo e parcelas vizinhas.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="107" />
        <source>On {dates}, green plots have an implausible reflectance: NIR under {min_nir:g} or over {max_nir:g}, no red, or red edge under green. Check the calibration, and do not compare these dates with others.</source>
        <comment>implausible_canopy_reflectance</comment>
        <translation>Em {dates}, as parcelas verdes têm refletância implausível: NIR abaixo de {min_nir:g} ou acima de {max_nir:g}, vermelho nulo, ou borda do vermelho abaixo do verde. Verifique a calibração, e não compare estas datas com outras.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="108" />
        <source>{path}: is itself a model from 'train {task}', so it cannot be an input. Remove it from --model.</source>
        <comment>input_model_has_same_task</comment>
        <translation>{path}: já é um modelo de 'train {task}', por isso não pode ser uma entrada. Remova-o de --model.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="109" />
        <source>{path}: does not exist. Check the name.</source>
        <comment>inspected_file_not_found</comment>
        <translation>{path}: não existe. Verifique o nome.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="110" />
        <source>Install Microsoft's latest Visual C++ Redistributable (x64), and try again.</source>
        <comment>install_visual_cpp_runtime</comment>
        <translation>Instale o Visual C++ Redistributable (x64) mais recente da Microsoft e tente novamente.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="111" />
        <source>{path}: {problems}</source>
        <comment>invalid_study</comment>
        <translation>{path}: {problems}</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="112" />
        <source>{path}: cannot list {count} plots. Give a count of 1 or more.</source>
        <comment>invalid_suggestion_count</comment>
        <translation>{path}: não é possível listar {count} parcelas. Informe uma quantidade de 1 ou mais.</translation>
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
        <translation>{path}: esta camada ou as imagens não têm SRC. Atribua o que falta.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="115" />
        <source>{path}: the label files mix polygons and masks. Give polygons for all studies, or masks for all.</source>
        <comment>label_types_mixed</comment>
        <translation>{path}: os arquivos de rótulos misturam polígonos e máscaras. Use polígonos em todos os estudos, ou máscaras em todos.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="116" />
        <source>{path}: the labelled flights have no colour or spectral sensor in common. Train a model for each sensor.</source>
        <comment>labeled_flights_share_no_sensor</comment>
        <translation>{path}: os voos rotulados não têm nenhum sensor colorido ou espectral em comum. Treine um modelo para cada sensor.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="117" />
        <source>{path}: all labels are blank. Fill in the label column.</source>
        <comment>labels_all_blank</comment>
        <translation>{path}: todos os rótulos estão em branco. Preencha a coluna de rótulos.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="118" />
        <source>{path}: the number of label files ({label_file_count}) differs from the number of studies ({study_count}). Give --labels once for each study, in the same order.</source>
        <comment>labels_count_mismatch</comment>
        <translation>{path}: o número de arquivos de rótulos ({label_file_count}) difere do de estudos ({study_count}). Informe --labels uma vez por estudo, na mesma ordem.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="119" />
        <source>{path}: does not exist. Give a polygon layer or a mask.</source>
        <comment>labels_file_not_found</comment>
        <translation>{path}: não existe. Informe uma camada de polígonos ou uma máscara.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="120" />
        <source>{path}: these labels are not plain numbers and are excluded: {values}.</source>
        <comment>labels_not_numeric</comment>
        <translation>{path}: estes rótulos não são números simples e são excluídos: {values}.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="121" />
        <source>{path}: no label overlaps the imagery of {date}. Check that the file belongs to this site and has the right coordinate system.</source>
        <comment>labels_outside_imagery</comment>
        <translation>{path}: nenhum rótulo se sobrepõe às imagens de {date}. Verifique se o arquivo é deste local e tem o SRC correto.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="122" />
        <source>{path}: no class column was given. Name it with --target.</source>
        <comment>labels_target_missing</comment>
        <translation>{path}: a coluna de classes não foi informada. Informe-a com --target.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="123" />
        <source>{name}: lacks a red or NIR band, so plants cannot be separated from soil. If it is a colour image, list it as rgb.</source>
        <comment>layer_lacks_red_or_nir</comment>
        <translation>{name}: falta a banda vermelha ou a NIR, por isso não é possível separar as plantas do solo. Se for uma imagem colorida, liste-a como rgb.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="124" />
        <source>Loading the libraries</source>
        <comment>loading_libraries</comment>
        <translation>Carregando as bibliotecas</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="125" />
        <source>{path}: column {column} seems to be in another unit than the model's. The predictions are in the unit of that column, regardless of their label.</source>
        <comment>local_yield_unit_mismatch</comment>
        <translation>{path}: a coluna {column} parece estar em uma unidade diferente da do modelo. As previsões estão na unidade dessa coluna, independentemente do rótulo.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="126" />
        <source>--scale {scale}: is not a valid scale. Write it from upright to flat, like 1-5, 0-9, 1/3/5/7 or percent.</source>
        <comment>lodging_scale_invalid</comment>
        <translation>--scale {scale}: não é uma escala válida. Escreva-a de ereto a deitado, como 1-5, 0-9, 1/3/5/7 ou percent.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="127" />
        <source>{paths}: column {column} seems to be on several scales ({scales}). Convert the scores, or name one scale with --scale.</source>
        <comment>lodging_scales_differ</comment>
        <translation>{paths}: a coluna {column} parece usar várias escalas ({scales}). Converta as notas, ou informe uma escala com --scale.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="128" />
        <source>{path}: column {column} holds values from 0 to 1. Write them as percent, from 0 to 100.</source>
        <comment>lodging_scores_are_fractions</comment>
        <translation>{path}: a coluna {column} contém frações de 1. Escreva-as como porcentagem, de 0 a 100.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="129" />
        <source>{path}: value {value} is the class {name}, but {earlier_name} in an earlier mask. Give each class the same value in all masks.</source>
        <comment>mask_class_conflict</comment>
        <translation>{path}: o valor {value} é a classe {name}, mas {earlier_name} em uma máscara anterior. Dê a cada classe o mesmo valor em todas as máscaras.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="130" />
        <source>{path}: either this mask or the imagery has no coordinate system, and their sizes differ. Georeference the mask, or save it at the image's size.</source>
        <comment>mask_crs_missing</comment>
        <translation>{path}: esta máscara ou as imagens não têm SRC, e os tamanhos diferem. Georreferencie a máscara, ou salve-a no tamanho da imagem.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="131" />
        <source>{path}: is a colour image. Save the mask as one band of class numbers.</source>
        <comment>mask_is_color</comment>
        <translation>{path}: é uma imagem colorida. Salve a máscara como uma única banda de números de classe.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="132" />
        <source>{path}: has more than {max_count} distinct values, so it is not a class mask. Save the mask without smoothing, and not as JPEG.</source>
        <comment>mask_too_many_values</comment>
        <translation>{path}: tem mais de {max_count} valores distintos, portanto não é uma máscara de classes. Salve-a sem suavização, e não como JPEG.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="133" />
        <source>{paths}: the method {method} needs {requirement}. Add that, or choose another method.</source>
        <comment>method_input_missing</comment>
        <translation>{paths}: o método {method} exige {requirement}. Adicione o que falta, ou escolha outro método.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="134" />
        <source>a greenness index, such as NDVI</source>
        <comment>method_needs_greenness</comment>
        <translation>um índice de verdor, como o NDVI</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="135" />
        <source>colour imagery, or red and NIR bands, in every study</source>
        <comment>method_needs_imagery</comment>
        <translation>imagens coloridas, ou bandas vermelha e NIR, em todos os estudos</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="136" />
        <source>three or more spectral bands as reflectance</source>
        <comment>method_needs_reflectance_bands</comment>
        <translation>três ou mais bandas espectrais em refletância</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="137" />
        <source>spectral bands</source>
        <comment>method_needs_spectral_bands</comment>
        <translation>bandas espectrais</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="138" />
        <source>{path}: the field {key} of its model card is invalid. Copy or train the model again.</source>
        <comment>model_card_field_invalid</comment>
        <translation>{path}: o campo {key} da ficha do modelo é inválido. Copie ou treine o modelo novamente.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="139" />
        <source>{path}: the classes in its model card are invalid. Train the model again.</source>
        <comment>model_classes_invalid</comment>
        <translation>{path}: as classes da ficha do modelo são inválidas. Treine o modelo novamente.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="140" />
        <source>{path}: its fit.json is missing or invalid. Copy or train the model again.</source>
        <comment>model_fit_file_invalid</comment>
        <translation>{path}: o fit.json está ausente ou é inválido. Copie ou treine o modelo novamente.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="141" />
        <source>{path}: its ONNX graph {graph} is missing, damaged or incompatible. Copy or train the model again.</source>
        <comment>model_graph_invalid</comment>
        <translation>{path}: o grafo ONNX {graph} está ausente, danificado ou é incompatível. Copie ou treine o modelo novamente.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="142" />
        <source>{study}: has no {sensor} imagery that shows the crop, and the model needs it. Add that imagery, or fit a model on this study.</source>
        <comment>model_imagery_missing</comment>
        <translation>{study}: não tem imagens do tipo {sensor} que mostrem a cultura, e o modelo precisa delas. Adicione-as, ou ajuste um modelo com este estudo.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="143" />
        <source>it needs imagery</source>
        <comment>model_needs_any_imagery</comment>
        <translation>precisa de imagens</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="144" />
        <source>{model}: relies on a growth stage about {day_count:.0f} days before the first flight of {study}. Add an earlier flight, or fit the model on fewer flights with --date.</source>
        <comment>model_needs_earlier_flight</comment>
        <translation>{model}: depende de um estádio cerca de {day_count:.0f} dias antes do primeiro voo de {study}. Adicione um voo anterior, ou ajuste o modelo com menos voos usando --date.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="145" />
        <source>{model}: relies on a growth stage about {day_count:.0f} days after the last flight of {study}. Add a later flight, or fit the model on fewer flights with --date.</source>
        <comment>model_needs_later_flight</comment>
        <translation>{model}: depende de um estádio cerca de {day_count:.0f} dias após o último voo de {study}. Adicione um voo posterior, ou ajuste o modelo com menos voos usando --date.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="146" />
        <source>{model}: needs the sensors {sensors}, which {study} lacks. Add them, or fit a model on this study's sensors.</source>
        <comment>model_sensors_missing</comment>
        <translation>{model}: precisa dos sensores {sensors}, que {study} não tem. Adicione-os, ou ajuste um modelo com os sensores deste estudo.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="147" />
        <source>{path}: its task is {task}. Give a health, lodging or yield model.</source>
        <comment>model_task_unsupported</comment>
        <translation>{path}: a tarefa é {task}. Informe um modelo de sanidade, acamamento ou produtividade.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="148" />
        <source>{path}: unpacks to more than 1 GiB, the limit. Use a smaller model.</source>
        <comment>model_too_large</comment>
        <translation>{path}: descompactado, excede o limite de 1 GiB. Use um modelo menor.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="149" />
        <source>{model}: needs traits that {study} lacks: {traits}. Use the same bands and scale as in training, or fit a model on this study.</source>
        <comment>model_traits_missing</comment>
        <translation>{model}: precisa de características que {study} não tem: {traits}. Use as mesmas bandas e escala do treinamento, ou ajuste um modelo com este estudo.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="150" />
        <source>{path}: is missing, damaged or not a PlotSight model. Give a model's ZIP file.</source>
        <comment>model_unreadable</comment>
        <translation>{path}: está ausente, danificado ou não é um modelo do PlotSight. Informe o arquivo ZIP de um modelo.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="151" />
        <source>{path}: has {key} {version}, and this PlotSight needs {expected_version}. Update PlotSight, or train the model again.</source>
        <comment>model_version_unsupported</comment>
        <translation>{path}: tem {key} {version}, e este PlotSight exige {expected_version}. Atualize o PlotSight, ou treine o modelo novamente.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="152" />
        <source>{study}: the yield model needs weather with the columns {columns}. Add them under [weather], or fit the model without weather.</source>
        <comment>model_weather_missing</comment>
        <translation>{study}: o modelo de produtividade precisa de dados meteorológicos com as colunas {columns}. Adicione-os em [weather], ou ajuste o modelo sem eles.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="153" />
        <source>{module} does not load: {reason}. {remedy}</source>
        <comment>module_import_failed</comment>
        <translation>{module} não carrega: {reason}. {remedy}</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="154" />
        <source>plants are darker in nir than in {band}</source>
        <comment>nir_darker_than_band</comment>
        <translation>as plantas são mais escuras em nir do que em {band}</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="155" />
        <source>{path}: holds no data under the plots. Check the file, or remove it from the study.</source>
        <comment>no_data_under_plots</comment>
        <translation>{path}: não tem dados sob as parcelas. Verifique o arquivo, ou remova-o do estudo.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="156" />
        <source>{path}: no field lies in any of its districts. Check that the layer covers this region, and that its coordinate system is correct.</source>
        <comment>no_field_in_districts</comment>
        <translation>{path}: nenhum talhão está em suas regiões. Verifique se a camada cobre esta área e se o SRC está correto.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="157" />
        <source>{directory}: has no genotypes to rank. Name their column with --genotype, or under [field_book] in the study.</source>
        <comment>no_genotypes_to_rank</comment>
        <translation>{directory}: não tem genótipos para classificar. Informe a coluna com --genotype, ou em [field_book] no estudo.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="158" />
        <source>{path}: has no layer with geometry. Give a polygon layer.</source>
        <comment>no_geometry_layer</comment>
        <translation>{path}: não tem camada com geometria. Informe uma camada de polígonos.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="159" />
        <source>{path}: none of its ids ({table_ids}) matches a plot of {plots_path} ({plot_ids}). Check the two id columns.</source>
        <comment>no_matching_plot_ids</comment>
        <translation>{path}: nenhum dos IDs ({table_ids}) corresponde a uma parcela de {plots_path} ({plot_ids}). Verifique as duas colunas de ID.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="160" />
        <source>{path}: contains no polygons. Give a layer of plot outlines.</source>
        <comment>no_plot_polygons</comment>
        <translation>{path}: não contém polígonos. Informe uma camada de contornos de parcelas.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="161" />
        <source>{path}: no plot overlaps this raster. Check that it shows this site, and that it and the plots have the correct coordinate system.</source>
        <comment>no_plots_on_raster</comment>
        <translation>{path}: nenhuma parcela se sobrepõe a este raster. Verifique se ele mostra este local, e se ele e as parcelas têm o SRC correto.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="162" />
        <source>{study}: its flights cannot be aligned with those of {reference}, because they share no growth stage that can be dated. Give every study a sowing_date, including the training studies.</source>
        <comment>no_shared_growth_stage</comment>
        <translation>{study}: os voos não podem ser alinhados aos de {reference}, porque não compartilham nenhum estádio que possa ser datado. Informe sowing_date em todos os estudos, inclusive nos de treinamento.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="163" />
        <source>{path}: contains no .toml file and no study.json. Name the study files.</source>
        <comment>no_study_files</comment>
        <translation>{path}: não contém nenhum arquivo .toml nem study.json. Informe os arquivos de estudo.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="164" />
        <source>The NVIDIA GPU is not used with CUDA: {reason}. It needs driver 580 or later, a GPU from 2018 or later, and the engine installed for CUDA.</source>
        <comment>nvidia_gpu_without_cuda</comment>
        <translation>A GPU NVIDIA não é usada com CUDA: {reason}. São necessários o driver 580 ou posterior, uma GPU de 2018 ou posterior e o motor instalado para CUDA.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="165" />
        <source>The ONNX export of {model} disagrees with {library}. Install the versions in constraints.txt and train again.</source>
        <comment>onnx_export_mismatch</comment>
        <translation>A exportação ONNX de {model} diverge de {library}. Instale as versões de constraints.txt e treine novamente.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="166" />
        <source>onnxruntime and onnxruntime-gpu are both installed, and overwrite each other. Uninstall both, then install one.</source>
        <comment>onnx_runtime_packages_conflict</comment>
        <translation>onnxruntime e onnxruntime-gpu estão ambos instalados e se sobrescrevem. Desinstale os dois e depois instale um.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="167" />
        <source>{path}: another run is writing to this folder. Wait for it, or choose another output folder.</source>
        <comment>output_directory_locked</comment>
        <translation>{path}: outra execução está gravando nesta pasta. Aguarde, ou escolha outra pasta de saída.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="168" />
        <source>{path}: the worker wrote the results to another disk. Give --out on a shared disk.</source>
        <comment>output_directory_not_shared</comment>
        <translation>{path}: o worker gravou os resultados em outro disco. Informe --out em um disco compartilhado.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="169" />
        <source>{path}: is the name of the validation page. End the model's name in .zip.</source>
        <comment>output_is_validation_page</comment>
        <translation>{path}: é o nome da página de validação. Termine o nome do modelo em .zip.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="170" />
        <source>{path}: already exists, and was edited or was not written by this command. Choose another file name.</source>
        <comment>output_layer_exists</comment>
        <translation>{path}: já existe, e foi editado ou não foi criado por este comando. Escolha outro nome de arquivo.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="171" />
        <source>{path}: exists and is not a fine-tuned health model. Choose another name.</source>
        <comment>output_not_fine_tuned_model</comment>
        <translation>{path}: existe e não é um modelo de sanidade com ajuste fino. Escolha outro nome.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="172" />
        <source>{path}: exists and is not a model from 'train {task}'. Choose another name.</source>
        <comment>output_not_fitted_model</comment>
        <translation>{path}: existe e não é um modelo de 'train {task}'. Escolha outro nome.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="173" />
        <source>{path}: the output must be a GeoPackage. End its name in .gpkg.</source>
        <comment>output_not_geopackage</comment>
        <translation>{path}: a saída deve ser um GeoPackage. Termine o nome em .gpkg.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="174" />
        <source>{path}: exists and is not a validation page. Choose another name for the model.</source>
        <comment>output_not_validation_page</comment>
        <translation>{path}: existe e não é uma página de validação. Escolha outro nome para o modelo.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="175" />
        <source>{path}: is an input of this study, and would be overwritten. Choose another output folder.</source>
        <comment>output_overwrites_input</comment>
        <translation>{path}: é uma entrada deste estudo, e seria sobrescrito. Escolha outra pasta de saída.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="176" />
        <source>{path}: is not from an earlier run, and would be overwritten. Choose another output folder.</source>
        <comment>output_overwrites_unrelated_file</comment>
        <translation>{path}: não é de uma execução anterior, e seria sobrescrito. Escolha outra pasta de saída.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="177" />
        <source>{path}: its coordinate system is in degrees, but its coordinates are outside that range. Assign the layer its correct coordinate system.</source>
        <comment>overlay_layer_not_in_degrees</comment>
        <translation>{path}: o SRC está em graus, mas as coordenadas estão fora desse intervalo. Atribua à camada o SRC correto.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="178" />
        <source>{path}: has no coordinate system, so fields and districts cannot be overlaid. Assign the layer its coordinate system.</source>
        <comment>overlay_layer_without_crs</comment>
        <translation>{path}: não tem SRC, por isso não é possível sobrepor talhões e regiões. Atribua o SRC à camada.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="179" />
        <source>Overlaying fields and districts</source>
        <comment>overlaying_districts</comment>
        <translation>Sobrepondo talhões e regiões</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="180" />
        <source>This Python and the package are for different processors. {remedy}</source>
        <comment>package_architecture_mismatch</comment>
        <translation>Este Python e o pacote são para processadores diferentes. {remedy}</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="181" />
        <source>{package} is missing.</source>
        <comment>package_missing</comment>
        <translation>Falta {package}.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="182" />
        <source>{package} is {version}, not {specifier}.</source>
        <comment>package_version_mismatch</comment>
        <translation>A versão de {package} é {version}, não {specifier}.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="183" />
        <source>{path}: was fitted on the output of {task} model {identity}, not of {other_path}. Give that {task} model, or fit this model again.</source>
        <comment>pinned_model_mismatch</comment>
        <translation>{path}: foi ajustado com a saída do modelo {identity} ({task}), não com a de {other_path}. Informe aquele modelo ({task}), ou ajuste este novamente.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="184" />
        <source>{path}: was fitted on the output of {task} model {identity}. Give that {task} model too, or fit this model again.</source>
        <comment>pinned_model_missing</comment>
        <translation>{path}: foi ajustado com a saída do modelo {identity} ({task}). Informe também aquele modelo ({task}), ou ajuste este novamente.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="185" />
        <source>{path}: its coordinate system is in degrees, but its coordinates are out of range for degrees. Assign the correct coordinate system.</source>
        <comment>plot_coordinates_not_degrees</comment>
        <translation>{path}: o SRC está em graus, mas as coordenadas estão fora do intervalo dos graus. Atribua o SRC correto.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="186" />
        <source>{plot_count} plots of {width_m:.2f} by {length_m:.2f} m</source>
        <comment>plot_grid_summary</comment>
        <translation>{plot_count} parcelas de {width_m:.2f} por {length_m:.2f} m</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="187" />
        <source>{path}: cannot determine which layer holds the plots. Set layer to one of {layers}.</source>
        <comment>plot_layer_ambiguous</comment>
        <translation>{path}: não é possível determinar qual camada contém as parcelas. Defina layer como uma destas: {layers}.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="188" />
        <source>{path}: cannot be read as a vector layer. Save it as a GeoPackage.</source>
        <comment>plot_layer_unreadable</comment>
        <translation>{path}: não pode ser lido como camada vetorial. Salve-o como GeoPackage.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="189" />
        <source>{path}: has no coordinate system; its units are taken as metres.</source>
        <comment>plot_layer_without_crs</comment>
        <translation>{path}: não tem SRC; as unidades são consideradas metros.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="190" />
        <source>{path}: the model is hardly better than guessing. Check that the ground truth is joined to the right plots, and add values or later flights.</source>
        <comment>plot_model_weak</comment>
        <translation>{path}: o modelo mal supera o acaso. Verifique se os dados de campo estão unidos às parcelas certas, e adicione valores ou voos posteriores.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="191" />
        <source>{path}: has no row for these plots: {plot_ids}.</source>
        <comment>plots_missing_from_table</comment>
        <translation>{path}: não tem linha para estas parcelas: {plot_ids}.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="192" />
        <source>{model}: {plot_count} plots differ from its training data in crop or imagery, and are flagged. Fit a model with field notes on such plots.</source>
        <comment>plots_out_of_distribution</comment>
        <translation>{model}: {plot_count} parcelas diferem dos dados de treinamento na cultura ou nas imagens, e recebem um alerta. Ajuste um modelo com observações de campo de parcelas assim.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="193" />
        <source>Score next in {study}: {plot_ids}</source>
        <comment>plots_to_score_next</comment>
        <translation>Próximas parcelas a avaliar em {study}: {plot_ids}</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="194" />
        <source>{path}: its plots are under {min_area_m2} m², too small for zones. Run on whole fields, or on the image's footprint.</source>
        <comment>plots_too_small_for_zones</comment>
        <translation>{path}: as parcelas têm menos de {min_area_m2} m², muito pouco para criar zonas. Execute em talhões inteiros, ou no contorno da imagem.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="195" />
        <source>{path}: these plots have no polygon: {plot_ids}.</source>
        <comment>plots_without_polygon</comment>
        <translation>{path}: estas parcelas não têm polígono: {plot_ids}.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="196" />
        <source>Flight {number} of {flight_count}, {date}</source>
        <comment>processing_flight</comment>
        <translation>Voo {number} de {flight_count}, {date}</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="197" />
        <source>Coordinates are transformed incorrectly.</source>
        <comment>projection_check_failed</comment>
        <translation>As coordenadas são transformadas incorretamente.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="198" />
        <source>Ranking genotypes</source>
        <comment>ranking_genotypes</comment>
        <translation>Classificando os genótipos</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="199" />
        <source>{site}: these {trait} values are outliers. They are kept, so check them: {values}.</source>
        <comment>ranking_outliers_kept</comment>
        <translation>{site}: estes valores de {trait} são discrepantes. Eles são mantidos, portanto verifique-os: {values}.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="200" />
        <source>{site}: genotypes are not compared on {trait}, since fewer than {min_count} have a value.</source>
        <comment>ranking_too_few_genotypes</comment>
        <translation>{site}: os genótipos não são comparados em {trait}, pois menos de {min_count} têm um valor.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="201" />
        <source>{site}: genotypes are not compared on {trait}, since more than {max_count} plots have a value. Split the study.</source>
        <comment>ranking_too_many_plots</comment>
        <translation>{site}: os genótipos não são comparados em {trait}, pois mais de {max_count} parcelas têm um valor. Divida o estudo.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="202" />
        <source>{site}: genotypes are not compared on {trait}, since it is {value:g} on every plot.</source>
        <comment>ranking_trait_constant</comment>
        <translation>{site}: os genótipos não são comparados em {trait}, pois o valor é {value:g} em todas as parcelas.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="203" />
        <source>These studies have no values of {trait}: {studies}.</source>
        <comment>ranking_trait_missing_in_studies</comment>
        <translation>Estes estudos não têm valores de {trait}: {studies}.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="204" />
        <source>{directory}: has no values of {trait}. Name one of {columns}, or a column of traits.csv, alone or followed by @max or a date such as @{date}.</source>
        <comment>ranking_trait_unknown</comment>
        <translation>{directory}: não tem valores de {trait}. Informe uma das colunas {columns}, ou uma de traits.csv, sozinha ou seguida de @max ou de uma data como @{date}.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="205" />
        <source>{path}: contains several rasters. Export the one to use as a GeoTIFF.</source>
        <comment>raster_has_subdatasets</comment>
        <translation>{path}: contém vários rasters. Exporte como GeoTIFF o que deseja usar.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="206" />
        <source>{path}: is a header, not a raster. Give the data file that belongs to it.</source>
        <comment>raster_is_header_file</comment>
        <translation>{path}: é um cabeçalho, não um raster. Informe o arquivo de dados correspondente.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="207" />
        <source>{path}: its pixels cannot be read. The file, or a file that it refers to, is missing, damaged or truncated. Copy or export it again.</source>
        <comment>raster_pixels_unreadable</comment>
        <translation>{path}: não é possível ler os pixels. O arquivo, ou outro a que ele se refere, está ausente, danificado ou truncado. Copie-o ou exporte-o novamente.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="208" />
        <source>{path}: cannot be read as a raster. Export it as a GeoTIFF.</source>
        <comment>raster_unreadable</comment>
        <translation>{path}: não pode ser lido como raster. Exporte-o como GeoTIFF.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="209" />
        <source>{path}: has complex values or a degenerate geotransform (data type {dtype}). Give an orthomosaic with real values.</source>
        <comment>raster_unsupported</comment>
        <translation>{path}: tem valores complexos ou uma geotransformação degenerada (tipo de dado {dtype}). Informe um ortomosaico com valores reais.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="210" />
        <source>Reading the image</source>
        <comment>reading_footprint_image</comment>
        <translation>Lendo a imagem</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="211" />
        <source>Reading the labelled imagery</source>
        <comment>reading_labeled_imagery</comment>
        <translation>Lendo as imagens rotuladas</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="212" />
        <source>Reading results {number} of {count}</source>
        <comment>reading_region_results</comment>
        <translation>Lendo os resultados {number} de {count}</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="213" />
        <source>Reading the study</source>
        <comment>reading_study</comment>
        <translation>Lendo o estudo</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="214" />
        <source>Reading the results</source>
        <comment>reading_trial_results</comment>
        <translation>Lendo os resultados</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="215" />
        <source>dense leaves are brighter in red than in green</source>
        <comment>red_brighter_than_green</comment>
        <translation>a folhagem densa é mais clara em red do que em green</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="216" />
        <source>{path}: with its offset, much of its reflectance is negative, so the offset seems to have been applied already. Give scale, and offset = 0.</source>
        <comment>reflectance_offset_applied_twice</comment>
        <translation>{path}: com o deslocamento, grande parte da refletância é negativa, portanto ele parece já ter sido aplicado. Informe scale, e offset = 0.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="217" />
        <source>{path}: its plant pixels are near 1000 or above in every band, so the values seem to include an offset. For Sentinel-2 L2A since 2022, give scale = 0.0001 and offset = -0.1. If there is no offset, give offset = 0.</source>
        <comment>reflectance_offset_undeclared</comment>
        <translation>{path}: os pixels de plantas ficam perto ou acima de 1000 em todas as bandas, portanto os valores parecem incluir um deslocamento. Para Sentinel-2 L2A desde 2022, informe scale = 0.0001 e offset = -0.1. Se não houver deslocamento, informe offset = 0.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="218" />
        <source>{path}: with the study's scale, bright pixels have a reflectance of {reflectance:.3g}. Set scale so that stored value × scale ranges from 0 to 1.</source>
        <comment>reflectance_scale_implausible</comment>
        <translation>{path}: com o valor de scale do estudo, os pixels claros têm refletância de {reflectance:.3g}. Defina scale de modo que valor armazenado × scale vá de 0 a 1.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="219" />
        <source>{path}: its values are not reflectance, so traits that need reflectance are skipped. To get them, give scale, and offset if it has one.</source>
        <comment>reflectance_scale_unknown</comment>
        <translation>{path}: os valores não são refletância, por isso as características que a exigem são omitidas. Para obtê-las, informe scale, e offset se houver.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="220" />
        <source>{study}: the true area of its fields, which the report uses, is {ratio:.0%} of their area in their projection. If that is unexpected, check their coordinate system.</source>
        <comment>region_area_distorted</comment>
        <translation>{study}: a área real dos talhões, usada no relatório, é {ratio:.0%} da área na projeção deles. Se isso for inesperado, verifique o SRC.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="221" />
        <source>{study}: the whole crop loses greenness for an unknown reason, so it is assessed at its latest date. If it is ripening, give the study a sowing_date or a harvest_date.</source>
        <comment>region_crop_fading</comment>
        <translation>{study}: toda a cultura perde o verde por causa desconhecida, por isso é avaliada na última data. Se estiver em maturação, informe sowing_date ou harvest_date no estudo.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="222" />
        <source>No crop is stated in {studies}, so each study and group is totalled separately. Set crop in the study, or add a column crop to its plots.</source>
        <comment>region_crop_not_stated</comment>
        <translation>A cultura não é informada em {studies}, por isso cada estudo e grupo é totalizado separadamente. Defina crop no estudo, ou adicione uma coluna crop às parcelas.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="223" />
        <source>Fields overlap on {area}, which is counted once. That area is subtracted from {plots}.</source>
        <comment>region_fields_overlap</comment>
        <translation>Os talhões se sobrepõem em {area}, área contada uma só vez. Ela é subtraída de {plots}.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="224" />
        <source>In {studies}, yield or lodging comes from a model that is weak, or not validated for these fields. See the flags of those results.</source>
        <comment>region_model_low_confidence</comment>
        <translation>Em {studies}, a produtividade ou o acamamento vem de um modelo fraco ou não validado para estes talhões. Veja os alertas desses resultados.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="225" />
        <source>{path}: --regions and --region-name go together. Give both.</source>
        <comment>region_options_incomplete</comment>
        <translation>{path}: --regions e --region-name são usadas juntas. Informe as duas.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="226" />
        <source>{count} plots have the same outline as another. Each field counts once, with the values of the latest result that could assess it.</source>
        <comment>region_plots_duplicated</comment>
        <translation>{count} parcelas têm o mesmo contorno de outra. Cada talhão conta uma vez, com os valores do último resultado que pôde avaliá-lo.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="227" />
        <source>These plots have no outline, and are omitted: {plots}.</source>
        <comment>region_plots_without_outline</comment>
        <translation>Estas parcelas não têm contorno e são omitidas: {plots}.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="228" />
        <source>{directory}: either these plots or those of the preceding results were rotated in R, and are no longer georeferenced. Write separate reports.</source>
        <comment>region_results_crs_incompatible</comment>
        <translation>{directory}: estas parcelas ou as dos resultados precedentes foram rotacionadas no R, e não estão mais georreferenciadas. Gere relatórios separados.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="229" />
        <source>{directory}: has day numbers and no dates. Give the study a sowing_date.</source>
        <comment>region_results_without_dates</comment>
        <translation>{directory}: tem números de dia e não datas. Informe sowing_date no estudo.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="230" />
        <source>{directory}: its plots have no outlines, so they cannot be assigned to districts. Add [plots] to the study and run it again, or omit these results.</source>
        <comment>region_results_without_outlines</comment>
        <translation>{directory}: as parcelas não têm contornos, por isso não podem ser atribuídas a regiões. Adicione [plots] ao estudo e execute-o novamente, ou omita estes resultados.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="231" />
        <source>The results cover several seasons, which are shown as separate crops. An area that is in several seasons counts only for the latest. Write one report for each season.</source>
        <comment>region_several_seasons</comment>
        <translation>Os resultados abrangem várias safras, mostradas como culturas distintas. Uma área presente em várias safras conta só para a última. Gere um relatório por safra.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="232" />
        <source>Install the engine again, in a new environment.</source>
        <comment>reinstall_engine</comment>
        <translation>Instale o motor novamente, em um ambiente novo.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="233" />
        <source>{path}: some plots have several values of {traits}. Under that name is each plot's last; all are kept in {columns}.</source>
        <comment>repeated_observations</comment>
        <translation>{path}: algumas parcelas têm vários valores de {traits}. A coluna com esse nome tem o último de cada parcela; todos são mantidos em {columns}.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="234" />
        <source>{path}: is missing or damaged, so the report has no map of health classes.</source>
        <comment>report_health_map_unreadable</comment>
        <translation>{path}: está ausente ou danificado, por isso o relatório não tem mapa de classes de sanidade.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="235" />
        <source>{path}: was changed after the last report, and would be overwritten. Move it, or choose another name for the report.</source>
        <comment>report_overwrites_edited_file</comment>
        <translation>{path}: foi alterado após o último relatório, e seria sobrescrito. Mova-o, ou escolha outro nome para o relatório.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="236" />
        <source>{path}: is an input of this report, and would be overwritten. Choose another name for the report.</source>
        <comment>report_overwrites_input</comment>
        <translation>{path}: é uma entrada deste relatório, e seria sobrescrito. Escolha outro nome para o relatório.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="237" />
        <source>{path}: is not from an earlier report, and would be overwritten. Move it, or choose another name for the report.</source>
        <comment>report_overwrites_other_file</comment>
        <translation>{path}: não é de um relatório anterior, e seria sobrescrito. Mova-o, ou escolha outro nome para o relatório.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="238" />
        <source>{error} The report omits the plot images.</source>
        <comment>report_plot_images_omitted</comment>
        <translation>{error} O relatório omite as imagens das parcelas.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="239" />
        <source>{directory}: its tables are missing, damaged or edited. Run the study again.</source>
        <comment>report_results_corrupt</comment>
        <translation>{directory}: as tabelas estão ausentes, danificadas ou foram editadas. Execute o estudo novamente.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="240" />
        <source>{directory}: has the same plots and season as {other_directory}, so they would count twice. Give only one of them.</source>
        <comment>report_results_duplicated</comment>
        <translation>{directory}: tem as mesmas parcelas e safra que {other_directory}, portanto elas contariam duas vezes. Informe apenas um deles.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="241" />
        <source>{directory}: plots.gpkg and traits.csv no longer contain the same plots. Run the study again.</source>
        <comment>report_results_plots_mismatch</comment>
        <translation>{directory}: plots.gpkg e traits.csv não contêm mais as mesmas parcelas. Execute o estudo novamente.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="242" />
        <source>{path}: a report is a web page. End its name in .html.</source>
        <comment>report_suffix_not_html</comment>
        <translation>{path}: um relatório é uma página web. Termine o nome em .html.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="243" />
        <source>{directory}: plots.gpkg or traits.csv is missing or corrupt. Run the study again.</source>
        <comment>result_tables_unreadable</comment>
        <translation>{directory}: plots.gpkg ou traits.csv está ausente ou corrompido. Execute o estudo novamente.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="244" />
        <source>{directory}: is from a later PlotSight (format {version}). Upgrade to read it.</source>
        <comment>results_format_too_new</comment>
        <translation>{directory}: é de um PlotSight mais recente (formato {version}). Atualize para lê-lo.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="245" />
        <source>{path}: an rgb layer needs three bands besides alpha, but this has {band_count}. Give it as multispectral, or list its bands.</source>
        <comment>rgb_band_count_mismatch</comment>
        <translation>{path}: uma camada rgb exige três bandas além da alfa, mas esta tem {band_count}. Informe-a como multispectral, ou liste as bandas.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="246" />
        <source>{path}: an rgb layer needs exactly red, green and blue, but this has {bands}. Give it as multispectral.</source>
        <comment>rgb_bands_invalid</comment>
        <translation>{path}: uma camada rgb exige exatamente red, green e blue, mas esta tem {bands}. Informe-a como multispectral.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="247" />
        <source>{path}: has no row where {column} is {value}. Under where, give one of {values}.</source>
        <comment>row_filter_matches_nothing</comment>
        <translation>{path}: não tem nenhuma linha em que {column} seja {value}. Em where, informe um destes valores: {values}.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="248" />
        <source>{directory}: has no readable run.json. Give a directory that plotsight run wrote.</source>
        <comment>run_record_unreadable</comment>
        <translation>{directory}: não tem um run.json legível. Informe um diretório criado por plotsight run.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="249" />
        <source>Checking: {check}</source>
        <comment>running_check</comment>
        <translation>Verificando: {check}</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="250" />
        <source>{path}: is damaged or truncated. Download it again.</source>
        <comment>satellite_archive_damaged</comment>
        <translation>{path}: está danificado ou truncado. Baixe-o novamente.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="251" />
        <source>{address}: has no workers yet. The batch waits for them.</source>
        <comment>scheduler_has_no_workers</comment>
        <translation>{address}: ainda não tem workers. O processamento em lote aguarda por eles.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="252" />
        <source>{address}: no Dask scheduler answers at this address. Give the address that the scheduler printed at startup, or omit --scheduler.</source>
        <comment>scheduler_unreachable</comment>
        <translation>{address}: nenhum escalonador do Dask responde neste endereço. Informe o que o escalonador exibiu ao iniciar, ou omita --scheduler.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="253" />
        <source>{path}: is a Level-1C product, without atmospheric correction. Download the Level-2A product.</source>
        <comment>sentinel_level_1c</comment>
        <translation>{path}: é um produto Level-1C, sem correção atmosférica. Baixe o produto Level-2A.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="254" />
        <source>{path}: does not state exactly one scale and offset. Download the product again.</source>
        <comment>sentinel_metadata_invalid</comment>
        <translation>{path}: não declara exatamente uma escala e um deslocamento. Baixe o produto novamente.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="255" />
        <source>{path}: has {file_count} files that end in {suffix}; expected 1. Give one complete product.</source>
        <comment>sentinel_product_incomplete</comment>
        <translation>{path}: tem {file_count} arquivos terminados em {suffix}; esperava-se 1. Informe um único produto completo.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="256" />
        <source>Set PLOTSIGHT_CACHE to a writable directory.</source>
        <comment>set_writable_cache</comment>
        <translation>Defina PLOTSIGHT_CACHE como um diretório gravável.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="257" />
        <source>Simulating a trial</source>
        <comment>simulating_trial</comment>
        <translation>Simulando um ensaio</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="258" />
        <source>{path}: a {role} layer must be a single band of values, but this is a colour image or a stack of bands. Export the values alone, without a palette.</source>
        <comment>single_band_expected</comment>
        <translation>{path}: uma camada {role} deve ser uma única banda de valores, mas esta é uma imagem colorida ou uma pilha de bandas. Exporte apenas os valores, sem paleta.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="259" />
        <source>{paths}: every value of {column} is {grade:g}. Score some plots of another grade.</source>
        <comment>single_lodging_grade</comment>
        <translation>{paths}: todos os valores de {column} são {grade:g}. Avalie algumas parcelas de outro grau.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="260" />
        <source>{path}: has been moved or deleted. Restore it, or run the study again.</source>
        <comment>stored_imagery_missing</comment>
        <translation>{path}: foi movido ou excluído. Restaure-o, ou execute o estudo novamente.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="261" />
        <source>{name}: is damaged or truncated. Copy it again.</source>
        <comment>stored_imagery_unreadable</comment>
        <translation>{name}: está danificado ou truncado. Copie-o novamente.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="262" />
        <source>{paths}: the studies were flown at different growth stages. Check their sowing dates, or fit a model for each.</source>
        <comment>studies_share_no_growth_stage</comment>
        <translation>{paths}: os voos dos estudos ocorreram em estádios diferentes. Verifique as datas de semeadura, ou ajuste um modelo para cada um.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="263" />
        <source>{paths}: no trait was measured in all of these studies. Give studies with the same sensor, on dates that show the crop.</source>
        <comment>studies_share_no_trait</comment>
        <translation>{paths}: nenhuma característica foi medida em todos estes estudos. Informe estudos com o mesmo sensor, em datas que mostrem a cultura.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="264" />
        <source>These studies have no genotypes, and are not ranked: {studies}.</source>
        <comment>studies_without_genotypes</comment>
        <translation>Estes estudos não têm genótipos e ficam fora da classificação: {studies}.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="265" />
        <source>give either bands or camera, not both</source>
        <comment>study_bands_and_camera</comment>
        <translation>informe bands ou camera, não ambos</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="266" />
        <source>a dtm gives no height without a dsm; add the dsm</source>
        <comment>study_dtm_without_dsm</comment>
        <translation>um dtm não fornece altura sem um dsm; adicione o dsm</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="267" />
        <source>two flights have the date {date}; put the layers of one date in one flight</source>
        <comment>study_duplicate_flight_date</comment>
        <translation>dois voos têm a data {date}; coloque as camadas da mesma data em um só voo</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="268" />
        <source>expected a table of keys</source>
        <comment>study_expected_table</comment>
        <translation>esperava-se uma tabela de chaves</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="269" />
        <source>where and sheet under [field_book] require a path; add it</source>
        <comment>study_field_book_without_path</comment>
        <translation>where e sheet em [field_book] exigem path; adicione-o</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="270" />
        <source>{path}: cannot be opened ({detail}). Give the path of a study file.</source>
        <comment>study_file_unreadable</comment>
        <translation>{path}: não pode ser aberto ({detail}). Informe o caminho de um arquivo de estudo.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="271" />
        <source>the flight has no layer; add rgb, multispectral, hyperspectral, thermal or dsm</source>
        <comment>study_flight_without_layers</comment>
        <translation>o voo não tem camadas; adicione rgb, multispectral, hyperspectral, thermal ou dsm</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="272" />
        <source>write each flight under [[flights]], with double brackets</source>
        <comment>study_flights_not_array</comment>
        <translation>escreva cada voo sob [[flights]], com colchetes duplos</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="273" />
        <source>harvest_date is not after sowing_date; correct one of them</source>
        <comment>study_harvest_before_sowing</comment>
        <translation>harvest_date não é posterior a sowing_date; corrija uma delas</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="274" />
        <source>{value} is not a date; use the format 2021-07-20</source>
        <comment>study_invalid_date</comment>
        <translation>{value} não é uma data; use o formato 2021-07-20</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="275" />
        <source>{key}: {cause}</source>
        <comment>study_invalid_key</comment>
        <translation>{key}: {cause}</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="276" />
        <source>invalid value {value} ({detail})</source>
        <comment>study_invalid_value</comment>
        <translation>valor inválido {value} ({detail})</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="277" />
        <source>this key is missing; add it</source>
        <comment>study_missing_key</comment>
        <translation>falta esta chave; adicione-a</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="278" />
        <source>unknown key {key}; did you mean {suggestion}?</source>
        <comment>study_misspelled_key</comment>
        <translation>chave desconhecida {key}; você quis dizer {suggestion}?</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="279" />
        <source>{path} does not exist; paths are relative to the study file</source>
        <comment>study_path_missing</comment>
        <translation>{path} não existe; os caminhos são relativos ao arquivo de estudo</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="280" />
        <source>{path}: cannot be parsed as a study ({detail}). Save it as UTF-8 TOML or JSON, with text in quotes and / in paths.</source>
        <comment>study_syntax_error</comment>
        <translation>{path}: não pode ser interpretado como estudo ({detail}). Salve-o como TOML ou JSON em UTF-8, com o texto entre aspas e / nos caminhos.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="281" />
        <source>Skipped: the inputs are unchanged.</source>
        <comment>study_unchanged</comment>
        <translation>Ignorado: as entradas não mudaram.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="282" />
        <source>unknown camera {camera}; give bands, or one of {cameras}</source>
        <comment>study_unknown_camera</comment>
        <translation>câmera desconhecida {camera}; informe bands, ou uma destas: {cameras}</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="283" />
        <source>unknown key {key}; use one of {valid_keys}</source>
        <comment>study_unknown_key</comment>
        <translation>chave desconhecida {key}; use uma destas: {valid_keys}</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="284" />
        <source>nothing to analyse; add [plots] and [[flights]], or a [trait_table]</source>
        <comment>study_without_data</comment>
        <translation>não há nada para analisar; adicione [plots] e [[flights]], ou uma [trait_table]</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="285" />
        <source>the study</source>
        <comment>study_without_file</comment>
        <translation>estudo atual</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="286" />
        <source>tables are joined by plot id; set id under [plots] to the id column</source>
        <comment>study_without_id_column</comment>
        <translation>as tabelas são unidas pelo ID da parcela; defina id em [plots] como a coluna de ID</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="287" />
        <source>flights need plot outlines; add [plots] with a path</source>
        <comment>study_without_plots</comment>
        <translation>os voos precisam de contornos de parcelas; adicione [plots] com path</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="288" />
        <source>The studies' median yields are {medians}, so their units or crops seem to differ. Each study keeps its own unit.</source>
        <comment>study_yield_units_differ</comment>
        <translation>As medianas de produtividade dos estudos são {medians}, portanto as unidades ou culturas parecem diferir. Cada estudo mantém a sua unidade.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="289" />
        <source>Remove the duplicate rows, or choose another id column.</source>
        <comment>suggest_removing_duplicate_rows</comment>
        <translation>Remova as linhas duplicadas, ou escolha outra coluna de ID.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="290" />
        <source>To select one trial, add where = {example} to this file's section of the study.</source>
        <comment>suggest_row_filter</comment>
        <translation>Para selecionar um ensaio, adicione where = {example} à seção deste arquivo no estudo.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="291" />
        <source>{path}: exists, and is not a list of suggested plots. Choose another name.</source>
        <comment>suggestion_file_exists</comment>
        <translation>{path}: existe e não é uma lista de parcelas sugeridas. Escolha outro nome.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="292" />
        <source>{path}: in column {column}, {value} could have the day or the month first. Use the format 2021-07-20.</source>
        <comment>table_ambiguous_date</comment>
        <translation>{path}: na coluna {column}, {value} pode começar pelo dia ou pelo mês. Use o formato 2021-07-20.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="293" />
        <source>{path}: column {column} has a blank cell. Give each row a date in the format 2021-07-20.</source>
        <comment>table_blank_date</comment>
        <translation>{path}: a coluna {column} tem uma célula em branco. Dê a cada linha uma data no formato 2021-07-20.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="294" />
        <source>{path}: has no column {column}. Name one of {columns}.</source>
        <comment>table_column_missing</comment>
        <translation>{path}: não tem a coluna {column}. Informe uma destas: {columns}.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="295" />
        <source>{path}: these columns are used as traits: {columns}. Remove any that were measured at harvest.</source>
        <comment>table_columns_assumed_traits</comment>
        <translation>{path}: estas colunas são usadas como características: {columns}. Remova as que foram medidas na colheita.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="296" />
        <source>{path}: two columns are named {column}. Rename one.</source>
        <comment>table_duplicate_column</comment>
        <translation>{path}: duas colunas se chamam {column}. Renomeie uma.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="297" />
        <source>{path}: in column {column}, '{value}' is not a date. Use the format 2021-07-20.</source>
        <comment>table_invalid_date</comment>
        <translation>{path}: na coluna {column}, '{value}' não é uma data. Use o formato 2021-07-20.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="298" />
        <source>{path}: in column {column}, '{value}' is not a number, or has an ambiguous separator. Correct it, or leave the cell blank.</source>
        <comment>table_invalid_number</comment>
        <translation>{path}: na coluna {column}, '{value}' não é um número, ou tem um separador ambíguo. Corrija-o, ou deixe a célula em branco.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="299" />
        <source>{path}: line {line_number} has more cells than the header. Put quotes around cells that contain the delimiter.</source>
        <comment>table_row_too_long</comment>
        <translation>{path}: a linha {line_number} tem mais células que o cabeçalho. Coloque entre aspas as células que contêm o delimitador.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="300" />
        <source>{path}: several sheets have a column {column}. Set sheet in the study to one of them.</source>
        <comment>table_sheet_ambiguous</comment>
        <translation>{path}: várias planilhas têm uma coluna {column}. Defina sheet no estudo como uma delas.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="301" />
        <source>{path}: has no sheet {sheet}. Name one of {sheets}.</source>
        <comment>table_sheet_missing</comment>
        <translation>{path}: não tem a planilha {sheet}. Informe uma destas: {sheets}.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="302" />
        <source>{path}: is larger than 1 GiB, the limit for a table. Split the study.</source>
        <comment>table_too_large</comment>
        <translation>{path}: excede 1 GiB, o limite para uma tabela. Divida o estudo.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="303" />
        <source>{path}: cannot be read as a table. Save it as UTF-8 CSV or Excel.</source>
        <comment>table_unreadable</comment>
        <translation>{path}: não pode ser lido como tabela. Salve-o como CSV em UTF-8 ou como Excel.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="304" />
        <source>{path}: has a header but no data rows. Add the rows.</source>
        <comment>table_without_rows</comment>
        <translation>{path}: tem cabeçalho, mas não tem linhas de dados. Adicione as linhas.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="305" />
        <source>{path}: column {column} has no value to train on. Fill it in, or leave this study out.</source>
        <comment>target_column_empty</comment>
        <translation>{path}: a coluna {column} não tem valores para treinar. Preencha-a, ou omita este estudo.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="306" />
        <source>{path}: the temperature unit cannot be inferred from its values, {low:.6g} to {high:.6g}. Set unit to celsius, kelvin or centikelvin, or set scale and offset so that they give °C.</source>
        <comment>temperature_unit_unknown</comment>
        <translation>{path}: não é possível deduzir a unidade de temperatura dos valores, de {low:.6g} a {high:.6g}. Defina unit como celsius, kelvin ou centikelvin, ou defina scale e offset de modo que resultem em °C.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="307" />
        <source>{path}: read as {unit}, its values are not plausible field temperatures. Check unit.</source>
        <comment>temperatures_implausible</comment>
        <translation>{path}: lidos como {unit}, os valores não são temperaturas de campo plausíveis. Verifique unit.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="308" />
        <source>{path}: has {band_count} bands, and none is identified as thermal. Export the temperatures as a single band, or list the bands with one as "thermal".</source>
        <comment>thermal_band_unidentified</comment>
        <translation>{path}: tem {band_count} bandas, e nenhuma está identificada como térmica. Exporte as temperaturas como uma única banda, ou liste as bandas com uma como "thermal".</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="309" />
        <source>{name}: its thermal band is left out. To use it, also list the file as thermal, with its unit or scale. Cause: {cause}</source>
        <comment>thermal_band_unread</comment>
        <translation>{name}: a banda térmica é omitida. Para usá-la, liste o arquivo também como thermal, com unit ou scale. Causa: {cause}</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="310" />
        <source>{name}: gives temperatures but no health results. Add colour imagery, or red and NIR bands, to that flight.</source>
        <comment>thermal_only_flight</comment>
        <translation>{name}: fornece temperaturas, mas não resultados de sanidade. Adicione a esse voo imagens coloridas, ou bandas vermelha e NIR.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="311" />
        <source>{path}: too few labelled plots overlap the imagery ({counts}). Give at least two for each class, and {min_count} in all.</source>
        <comment>too_few_labeled_plots</comment>
        <translation>{path}: poucas parcelas rotuladas se sobrepõem às imagens ({counts}). Informe pelo menos duas por classe, e {min_count} no total.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="312" />
        <source>{path}: too few labelled regions overlap the imagery ({counts}). Give at least two separate polygons or mask regions for each class.</source>
        <comment>too_few_labeled_regions</comment>
        <translation>{path}: poucas regiões rotuladas se sobrepõem às imagens ({counts}). Informe pelo menos dois polígonos ou regiões de máscara separados por classe.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="313" />
        <source>{paths}: training needs {column} for at least {min_count} plots that the imagery covers, and the values must not all be equal. Add values.</source>
        <comment>too_few_lodging_scores</comment>
        <translation>{paths}: o treinamento exige {column} em pelo menos {min_count} parcelas cobertas pelas imagens, e os valores não podem ser todos iguais. Adicione valores.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="314" />
        <source>{paths}: training needs {column} for at least {min_count} plots of one group that the imagery covers, and the values must not all be equal. Add values.</source>
        <comment>too_few_yields</comment>
        <translation>{paths}: o treinamento exige {column} em pelo menos {min_count} parcelas do mesmo grupo cobertas pelas imagens, e os valores não podem ser todos iguais. Adicione valores.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="315" />
        <source>{name}: shows too little bare soil near {plot_count} plots to estimate the ground level, so their height is unknown. Add a dtm.</source>
        <comment>too_little_bare_soil</comment>
        <translation>{name}: mostra solo exposto insuficiente perto de {plot_count} parcelas para estimar o nível do terreno, por isso a altura delas é desconhecida. Adicione um dtm.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="316" />
        <source>{path}: has more than {max_count} bands, the limit. Export fewer bands.</source>
        <comment>too_many_bands</comment>
        <translation>{path}: excede o limite de {max_count} bandas. Exporte menos bandas.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="317" />
        <source>{path}: has more than {max_count} districts, which is the limit. Split it.</source>
        <comment>too_many_districts</comment>
        <translation>{path}: excede o limite de {max_count} regiões. Divida-o.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="318" />
        <source>{path}: contains over {max_count} images. Choose the directory of the finished mosaics, without the single photographs.</source>
        <comment>too_many_image_files</comment>
        <translation>{path}: contém mais de {max_count} imagens. Escolha o diretório dos mosaicos prontos, sem as fotografias individuais.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="319" />
        <source>{path}: has more than {max_count} plots, the limit. Split the study.</source>
        <comment>too_many_plots</comment>
        <translation>{path}: excede o limite de {max_count} parcelas. Divida o estudo.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="320" />
        <source>Training runs on the CPU, because torch cannot use the GPU: {reason}.</source>
        <comment>training_cpu_fallback</comment>
        <translation>O treinamento é executado na CPU, porque o torch não consegue usar a GPU: {reason}.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="321" />
        <source>torch cannot train on the device cuda: {reason}. Run with --device auto.</source>
        <comment>training_cuda_failed</comment>
        <translation>O torch não consegue treinar no dispositivo cuda: {reason}. Execute com --device auto.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="322" />
        <source>{path}: training on {date}, the last flight before senescence. If the labels describe another flight, give it with --date.</source>
        <comment>training_date_selected</comment>
        <translation>{path}: treinando com {date}, o último voo antes da senescência. Se os rótulos descrevem outro voo, informe-o com --date.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="323" />
        <source>{path}: has no flight on {date}. Correct --date.</source>
        <comment>training_date_without_flight</comment>
        <translation>{path}: não tem voo em {date}. Corrija --date.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="324" />
        <source>{path}: has no imagery of {date}. Correct --date.</source>
        <comment>training_date_without_imagery</comment>
        <translation>{path}: não tem imagens de {date}. Corrija --date.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="325" />
        <source>not installed. The plugin adds it when you first calibrate; in a shell, run uv pip install ".[training]".</source>
        <comment>training_extra_absent</comment>
        <translation>não instalado. O complemento o adiciona na primeira calibração; em um terminal, execute uv pip install ".[training]".</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="326" />
        <source>Training on all labels</source>
        <comment>training_final_model</comment>
        <translation>Treinando com todos os rótulos</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="327" />
        <source>{model}: was fitted on this study with {flight_count} more flights, so its validation does not apply. Restore those flights, or fit the model again.</source>
        <comment>training_flights_missing</comment>
        <translation>{model}: foi ajustado neste estudo com mais {flight_count} voos, por isso a validação não se aplica. Restaure esses voos, ou ajuste o modelo novamente.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="328" />
        <source>Training fold {fold}</source>
        <comment>training_fold</comment>
        <translation>Treinando a partição {fold}</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="329" />
        <source>{model}: seems to be fitted on {study}, but the plots or imagery have changed since. Fit the model again.</source>
        <comment>training_imagery_changed</comment>
        <translation>{model}: parece ter sido ajustado com {study}, mas as parcelas ou as imagens mudaram desde então. Ajuste o modelo novamente.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="330" />
        <source>{path}: has neither colour imagery nor red and NIR bands. Add a flight that has either.</source>
        <comment>training_imagery_missing</comment>
        <translation>{path}: não tem imagens coloridas nem bandas vermelha e NIR. Adicione um voo que tenha umas ou outras.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="331" />
        <source>{path}: has neither colour imagery nor red and NIR bands on {dates}. Give a flight that has either with --date.</source>
        <comment>training_imagery_missing_on_dates</comment>
        <translation>{path}: não tem imagens coloridas nem bandas vermelha e NIR em {dates}. Informe com --date um voo que tenha umas ou outras.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="332" />
        <source>{path}: has no usable flight before harvest. Check the dates.</source>
        <comment>training_no_preharvest_flight</comment>
        <translation>{path}: não tem voo utilizável antes da colheita. Verifique as datas.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="333" />
        <source>Training needs more packages. In PlotSight's directory, run: uv pip install ".[training]"</source>
        <comment>training_packages_missing</comment>
        <translation>O treinamento exige mais pacotes. No diretório do PlotSight, execute: uv pip install ".[training]"</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="334" />
        <source>{model}: was fitted on the imagery of {study}, but with other plot ids. Select the same id column, or fit the model again.</source>
        <comment>training_plot_ids_changed</comment>
        <translation>{model}: foi ajustado com as imagens de {study}, mas com outros IDs de parcela. Selecione a mesma coluna de ID, ou ajuste o modelo novamente.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="335" />
        <source>{path}: the imagery does not cover these plots, so their ground truth is excluded: {plot_ids}.</source>
        <comment>training_plots_unobserved</comment>
        <translation>{path}: as imagens não cobrem estas parcelas, por isso os dados de campo delas são excluídos: {plot_ids}.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="336" />
        <source>Not every study has {sensors}, so the model does not use that data.</source>
        <comment>training_sensors_excluded</comment>
        <translation>Nem todos os estudos têm {sensors}, por isso o modelo não usa esses dados.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="337" />
        <source>Training stage: {stage}</source>
        <comment>training_stage</comment>
        <translation>Etapa do treinamento: {stage}</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="338" />
        <source>{model}: this study's plots, groups or field notes have changed since the model was fitted on it. Fit the model again.</source>
        <comment>training_study_changed</comment>
        <translation>{model}: as parcelas, os grupos ou as observações de campo deste estudo mudaram desde o ajuste do modelo. Ajuste-o novamente.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="339" />
        <source>{paths}: a study is given twice. Give each study once.</source>
        <comment>training_study_repeated</comment>
        <translation>{paths}: um estudo foi informado duas vezes. Informe cada estudo uma vez.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="340" />
        <source>{path}: no labels were given. Name the column of plot scores with --target, or give --labels.</source>
        <comment>training_target_missing</comment>
        <translation>{path}: nenhum rótulo foi informado. Informe a coluna de notas das parcelas com --target, ou use --labels.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="341" />
        <source>{path}: has no trait to train on. Add bands or indices.</source>
        <comment>training_traits_missing</comment>
        <translation>{path}: não tem características para treinar. Adicione bandas ou índices.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="342" />
        <source>Weather is not used: it requires several studies with the same weather columns.</source>
        <comment>training_weather_unused</comment>
        <translation>Os dados meteorológicos não são usados: são necessários vários estudos com as mesmas colunas meteorológicas.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="343" />
        <source>{path}: column {column} is skipped, because '{value}' is not a valid number.</source>
        <comment>trait_table_column_skipped</comment>
        <translation>{path}: a coluna {column} é ignorada, porque '{value}' não é um número válido.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="344" />
        <source>{path}: two columns hold the {band} band. Remove one.</source>
        <comment>trait_table_duplicate_band</comment>
        <translation>{path}: duas colunas contêm a banda {band}. Remova uma.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="345" />
        <source>{path}: plots {plot_ids} have several rows for one date. {remedy}</source>
        <comment>trait_table_duplicate_rows</comment>
        <translation>{path}: as parcelas {plot_ids} têm várias linhas para a mesma data. {remedy}</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="346" />
        <source>{path}: column {column} has values above 1. Give fractions, not percentages.</source>
        <comment>trait_table_fraction_above_one</comment>
        <translation>{path}: a coluna {column} tem valores acima de 1. Informe frações, não porcentagens.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="347" />
        <source>{path}: has no numeric column. Add bands or indices.</source>
        <comment>trait_table_without_numbers</comment>
        <translation>{path}: não tem coluna numérica. Adicione bandas ou índices.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="348" />
        <source>{path}: a regional report takes no title, traits or genotypes. Omit either those options or --regions.</source>
        <comment>trial_options_in_regional_report</comment>
        <translation>{path}: um relatório regional não aceita título, características nem genótipos. Omita essas opções ou --regions.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="349" />
        <source>{items} and {omitted_count} more</source>
        <comment>truncated_list</comment>
        <translation>{items} e mais {omitted_count}</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="350" />
        <source>{path}: unexpected {error_type}: {reason}. Run again with PLOTSIGHT_DEBUG=1 and report the traceback.</source>
        <comment>unexpected_exception</comment>
        <translation>{path}: erro inesperado {error_type}: {reason}. Execute novamente com PLOTSIGHT_DEBUG=1 e relate o traceback.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="351" />
        <source>{path}: {unit} is not a valid unit for a {role} layer. Remove unit.</source>
        <comment>unit_invalid_for_layer</comment>
        <translation>{path}: {unit} não é uma unidade válida para uma camada {role}. Remova unit.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="352" />
        <source>{path}: {band} is not a band name. Use {band_names}, thermal, alpha, skip, or a wavelength in nm.</source>
        <comment>unknown_band_name</comment>
        <translation>{path}: {band} não é um nome de banda. Use {band_names}, thermal, alpha, skip, ou um comprimento de onda em nm.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="353" />
        <source>{device} is not a device. Give one of {devices}.</source>
        <comment>unknown_device</comment>
        <translation>{device} não é um dispositivo. Informe um destes: {devices}.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="354" />
        <source>{path}: these ids match no plot: {ids}.</source>
        <comment>unmatched_table_ids</comment>
        <translation>{path}: estes IDs não correspondem a nenhuma parcela: {ids}.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="355" />
        <source>Unset {variables}, which another program has set.</source>
        <comment>unset_geo_variables</comment>
        <translation>Remova do ambiente {variables}, que outro programa definiu.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="356" />
        <source>The grade was right for {accuracy:.0%}, and within one grade for {within_one_grade:.0%}. Always giving the commonest is right for {baseline_accuracy:.0%}.</source>
        <comment>validation_grade_accuracy</comment>
        <translation>O grau foi correto em {accuracy:.0%}, e com erro de até um grau em {within_one_grade:.0%}. Dar sempre o mais comum acerta em {baseline_accuracy:.0%}.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="357" />
        <source>The score separates plots above grade {grade} with an AUC of {auc:.2f}; guessing gives 0.5.</source>
        <comment>validation_grade_auc</comment>
        <translation>A nota distingue as parcelas acima do grau {grade} com AUC de {auc:.2f}; o acaso dá 0.5.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="358" />
        <source>The validation is in {path}</source>
        <comment>validation_page_written</comment>
        <translation>A validação está em {path}</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="359" />
        <source>{plot_count} plots, held out in {fold_count} folds of neighbours.</source>
        <comment>validation_plot_count</comment>
        <translation>{plot_count} parcelas, reservadas em {fold_count} partições de parcelas vizinhas.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="360" />
        <source>Of {plot_count} plots drawn at random, {accuracy:.0%} were right.</source>
        <comment>validation_random_plots</comment>
        <translation>De {plot_count} parcelas sorteadas, {accuracy:.0%} estavam corretas.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="361" />
        <source>R² {r2:.2f}, root mean square error {rmse:.3g}{unit}.</source>
        <comment>validation_yield_error</comment>
        <translation>R² {r2:.2f}, raiz do erro quadrático médio {rmse:.3g}{unit}.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="362" />
        <source>The 90% intervals are ±{half_width:.3g}{unit}, and held {coverage:.0%} of the yields.</source>
        <comment>validation_yield_intervals</comment>
        <translation>Os intervalos de 90% são de ±{half_width:.3g}{unit}, e contiveram {coverage:.0%} das produtividades.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="363" />
        <source>{value} (plot {plot_id})</source>
        <comment>value_in_plot</comment>
        <translation>{value} (parcela {plot_id})</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="364" />
        <source>{value} (plots {plot_ids})</source>
        <comment>value_in_plots</comment>
        <translation>{value} (parcelas {plot_ids})</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="365" />
        <source>are codes for a missing value</source>
        <comment>values_are_missing_codes</comment>
        <translation>são códigos de valor ausente</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="366" />
        <source>are extreme outliers among the yields</source>
        <comment>values_are_yield_outliers</comment>
        <translation>são extremamente discrepantes entre as produtividades</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="367" />
        <source>{path}: these {column} values {reason}, and are excluded: {values}.</source>
        <comment>values_excluded</comment>
        <translation>{path}: estes valores de {column} {reason}, e são excluídos: {values}.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="368" />
        <source>are not numbers</source>
        <comment>values_not_numeric</comment>
        <translation>não são números</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="369" />
        <source>are outside the scale {scale} (name another with --scale)</source>
        <comment>values_outside_inferred_scale</comment>
        <translation>estão fora da escala {scale} (informe outra com --scale)</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="370" />
        <source>are outside the scale {scale}</source>
        <comment>values_outside_scale</comment>
        <translation>estão fora da escala {scale}</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="371" />
        <source>{path}: cannot be shown ({error_type}: {reason}). Run the study again.</source>
        <comment>view_request_failed</comment>
        <translation>{path}: não pode ser exibido ({error_type}: {reason}). Execute o estudo novamente.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="372" />
        <source>{model}: was hardly better than guessing in its validation.</source>
        <comment>weak_model_used</comment>
        <translation>{model}: mal superou o acaso na validação.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="373" />
        <source>{path}: has several rows and no column {column}. Under [weather], set date to the column of dates, or select the row of this season with where = {{ COLUMN = "VALUE" }}.</source>
        <comment>weather_date_column_missing</comment>
        <translation>{path}: tem várias linhas e nenhuma coluna {column}. Em [weather], defina date como a coluna de datas, ou selecione a linha desta safra com where = {{ COLUMN = "VALUE" }}.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="374" />
        <source>{path}: covers {day_count} of the {expected_count} days from a month before the first flight to the last flight. Add the missing days.</source>
        <comment>weather_days_missing</comment>
        <translation>{path}: cobre {day_count} dos {expected_count} dias que vão de um mês antes do primeiro voo até o último. Adicione os dias que faltam.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="375" />
        <source>{path}: has several rows for one date. Keep one row for each day.</source>
        <comment>weather_duplicate_dates</comment>
        <translation>{path}: tem várias linhas para a mesma data. Mantenha uma linha por dia.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="376" />
        <source>{path}: a row has an invalid date ({detail}). Correct it.</source>
        <comment>weather_invalid_date</comment>
        <translation>{path}: uma linha tem uma data inválida ({detail}). Corrija-a.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="377" />
        <source>{path}: is not used. Only a yield model that was fitted on several seasons uses weather.</source>
        <comment>weather_not_used</comment>
        <translation>{path}: não é usado. Só um modelo de produtividade ajustado com várias safras usa dados meteorológicos.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="378" />
        <source>{path}: has no numeric column. Add the weather variables.</source>
        <comment>weather_without_numbers</comment>
        <translation>{path}: não tem coluna numérica. Adicione as variáveis meteorológicas.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="379" />
        <source>WebGPU found no GPU</source>
        <comment>webgpu_adapter_missing</comment>
        <translation>o WebGPU não encontrou nenhuma GPU</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="380" />
        <source>{path}: its process died twice, last with exit status {exit_status}. Memory may have run out, or a file may be corrupt. Run this study alone with plotsight run.</source>
        <comment>worker_process_died</comment>
        <translation>{path}: o processo terminou de forma anormal duas vezes, a última com o código de saída {exit_status}. A memória pode ter se esgotado, ou um arquivo pode estar corrompido. Execute este estudo sozinho com plotsight run.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="381" />
        <source>{path}: the worker has PlotSight {worker_version}. Install {expected_version} on every worker.</source>
        <comment>worker_version_mismatch</comment>
        <translation>{path}: o worker tem o PlotSight {worker_version}. Instale {expected_version} em todos os workers.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="382" />
        <source>Writing maps</source>
        <comment>writing_maps</comment>
        <translation>Gravando os mapas</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="383" />
        <source>Writing the model</source>
        <comment>writing_model</comment>
        <translation>Gravando o modelo</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="384" />
        <source>Writing tables</source>
        <comment>writing_report_tables</comment>
        <translation>Gravando as tabelas</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="385" />
        <source>Writing results</source>
        <comment>writing_results</comment>
        <translation>Gravando os resultados</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="386" />
        <source>{path}: {yield_count} yields are excluded, because their groups have fewer than {min_count} yields, or only equal ones.</source>
        <comment>yield_groups_too_small</comment>
        <translation>{path}: {yield_count} produtividades são excluídas, porque seus grupos têm menos de {min_count} produtividades, ou todas iguais.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="387" />
        <source>{study}: {plot_count} plots get a yield index but no yield, because the yield level does not transfer to another site, season or group. For yields, fill in the column {column} for {min_plot_count} or more plots of each group.</source>
        <comment>yield_level_unknown</comment>
        <translation>{study}: {plot_count} parcelas recebem um índice de produtividade, mas não a produtividade, porque o nível de produtividade não se transfere para outro local, safra ou grupo. Para obtê-la, preencha a coluna {column} em {min_plot_count} ou mais parcelas de cada grupo.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="388" />
        <source>{path}: column {column} holds the yields of {training_study}, which had other imagery, so it is not used. Replace them with this season's yields.</source>
        <comment>yields_from_other_season</comment>
        <translation>{path}: a coluna {column} contém as produtividades de {training_study}, que tinha outras imagens, por isso não é usada. Substitua-as pelas desta safra.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="389" />
        <source>These fields have faded, so a weak zone may only be ripening earlier: {plot_ids}.</source>
        <comment>zones_after_fading</comment>
        <translation>Estes talhões perderam o verde, por isso uma zona fraca pode estar apenas amadurecendo mais cedo: {plot_ids}.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="390" />
        <source>{path}: has no health map of {date}. Give one of {dates}.</source>
        <comment>zones_date_not_mapped</comment>
        <translation>{path}: não tem mapa de sanidade de {date}. Informe uma destas datas: {dates}.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="391" />
        <source>These fields are ripening, so a weak zone may only be ripening earlier: {plot_ids}.</source>
        <comment>zones_while_ripening</comment>
        <translation>Estes talhões estão em maturação, por isso uma zona fraca pode estar apenas amadurecendo mais cedo: {plot_ids}.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="392" />
        <source>These fields have no cloud mask, so haze or a cloud's shadow may be mistaken for weak crop: {plot_ids}.</source>
        <comment>zones_without_cloud_mask</comment>
        <translation>Estes talhões não têm máscara de nuvens, por isso névoa ou sombra de nuvem pode ser confundida com cultura fraca: {plot_ids}.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="393" />
        <source>{path}: has no health maps. Give the results of plotsight run on colour or spectral imagery.</source>
        <comment>zones_without_health_maps</comment>
        <translation>{path}: não tem mapas de sanidade. Informe os resultados de plotsight run com imagens coloridas ou espectrais.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="394" />
        <source>These fields were flown without NIR, so shadows and seams may be mistaken for weak crop: {plot_ids}.</source>
        <comment>zones_without_nir</comment>
        <translation>Estes talhões foram sobrevoados sem NIR, por isso sombras e emendas do mosaico podem ser confundidas com cultura fraca: {plot_ids}.</translation>
    </message>
</context><context>
    <name>EnginePage</name>
    <message>
        <location filename="../plugin/install/page.py" line="45" />
        <source>Builds the engine in a folder of its own. QGIS's Python is not changed.</source>
        <translation>Instala o motor em uma pasta própria. O Python do QGIS não é alterado.</translation>
    </message>
    <message>
        <location filename="../plugin/install/page.py" line="47" />
        <source>Check</source>
        <translation>Verificar</translation>
    </message>
    <message>
        <location filename="../plugin/install/page.py" line="48" />
        <source>Tests the engine, and names any fault and its fix.</source>
        <translation>Testa o motor e indica qualquer falha e sua solução.</translation>
    </message>
    <message>
        <location filename="../plugin/install/page.py" line="49" />
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <location filename="../plugin/install/page.py" line="50" />
        <source>Stops, and leaves any earlier engine as it is.</source>
        <translation>Interrompe e mantém o motor anterior como está.</translation>
    </message>
    <message>
        <location filename="../plugin/install/page.py" line="54" />
        <source>Copy this into a report of a problem.</source>
        <translation>Copie isto ao relatar um problema.</translation>
    </message>
    <message>
        <location filename="../plugin/install/page.py" line="55" />
        <source>Details</source>
        <translation>Detalhes</translation>
    </message>
    <message>
        <location filename="../plugin/install/page.py" line="110" />
        <source>Checking the engine.</source>
        <translation>Verificando o motor.</translation>
    </message>
    <message>
        <location filename="../plugin/install/page.py" line="144" />
        <source>Cancelled. Nothing was changed.</source>
        <translation>Cancelado. Nada foi alterado.</translation>
    </message>
    <message>
        <location filename="../plugin/install/page.py" line="145" />
        <source>Try again</source>
        <translation>Tentar de novo</translation>
    </message>
    <message>
        <location filename="../plugin/install/page.py" line="156" />
        <source>Installing the engine. You can go on using QGIS.</source>
        <translation>Instalando o motor. Você pode continuar usando o QGIS.</translation>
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
        <translation>Instalando o motor com os pacotes de calibração, que acrescentam cerca de {} ao download. Você pode continuar usando o QGIS.</translation>
    </message>
    <message>
        <location filename="../plugin/install/page.py" line="167" />
        <source>Install the engine</source>
        <translation>Instalar o motor</translation>
    </message>
    <message>
        <location filename="../plugin/install/page.py" line="169" />
        <source>The engine is ready.</source>
        <translation>O motor está pronto.</translation>
    </message>
    <message>
        <location filename="../plugin/install/page.py" line="169" />
        <source>Install again</source>
        <translation>Reinstalar</translation>
    </message>
    <message>
        <location filename="../plugin/install/page.py" line="171" />
        <source>The engine is from another version of PlotSight, or has moved.</source>
        <translation>O motor é de outra versão do PlotSight ou foi movido.</translation>
    </message>
    <message>
        <location filename="../plugin/install/page.py" line="174" />
        <source>Update the engine</source>
        <translation>Atualizar o motor</translation>
    </message>
    <message>
        <location filename="../plugin/install/page.py" line="176" />
        <source>Using the engine {}.</source>
        <translation>Usando o motor {}.</translation>
    </message>
    <message>
        <location filename="../plugin/install/page.py" line="180" />
        <source>{} is not there. Choose another engine, or install one.</source>
        <translation>{} não existe. Escolha outro motor ou instale um.</translation>
    </message>
    <message>
        <location filename="../plugin/install/page.py" line="183" />
        <source>{} is version {}, but the plugin is {}. Update it, or install one.</source>
        <translation>{} é da versão {}, mas o complemento é da {}. Atualize esse motor ou instale outro.</translation>
    </message>
    <message>
        <location filename="../plugin/install/page.py" line="191" />
        <source>PlotSight works with an engine of its own, outside QGIS. Installing it downloads about 300 MB, or over 1 GB for an NVIDIA card, and needs no administrator.</source>
        <translation>O PlotSight usa um motor próprio, fora do QGIS. A instalação baixa cerca de 300 MB, ou mais de 1 GB para uma placa NVIDIA, e não exige administrador.</translation>
    </message>
    <message>
        <location filename="../plugin/install/page.py" line="211" />
        <source>The engine works.</source>
        <translation>O motor funciona.</translation>
    </message>
</context><context>
    <name>EngineProcess</name>
    <message>
        <location filename="../plugin/client/engine_process.py" line="56" />
        <source>The engine is not installed. Install it under Settings.</source>
        <translation>O motor não está instalado. Instale-o na aba Configurações.</translation>
    </message>
    <message>
        <location filename="../plugin/client/engine_process.py" line="111" />
        <source>The engine stopped without a result. Check the engine under Settings, and see PlotSight in the Log Messages panel.</source>
        <translation>O motor parou sem resultado. Verifique-o na aba Configurações e veja PlotSight no painel Registro de mensagens.</translation>
    </message>
    <message>
        <location filename="../plugin/client/engine_process.py" line="119" />
        <source>{} could not be started. Install the engine again under Settings.</source>
        <translation>Não foi possível iniciar {}. Reinstale o motor na aba Configurações.</translation>
    </message>
</context><context>
    <name>FieldBookForm</name>
    <message>
        <location filename="../plugin/study/field_book_form.py" line="41" />
        <source>Tables</source>
        <translation>Tabelas</translation>
    </message>
    <message>
        <location filename="../plugin/study/field_book_form.py" line="42" />
        <source>None: use the layer's columns</source>
        <translation>Nenhum: usar as colunas da camada</translation>
    </message>
    <message>
        <location filename="../plugin/study/field_book_form.py" line="43" />
        <source>A CSV or Excel file with a row for each plot: lines, scores, yields.</source>
        <translation>Um arquivo CSV ou Excel com uma linha por parcela: linhagens, notas, produtividades.</translation>
    </message>
    <message>
        <location filename="../plugin/study/field_book_form.py" line="46" />
        <source>Needed only if several sheets have the id column.</source>
        <translation>Necessária apenas se várias planilhas tiverem a coluna de ID.</translation>
    </message>
    <message>
        <location filename="../plugin/study/field_book_form.py" line="48" />
        <source>The book's column with the same ids as the plot layer.</source>
        <translation>A coluna do caderno com os mesmos IDs da camada de parcelas.</translation>
    </message>
    <message>
        <location filename="../plugin/study/field_book_form.py" line="52" />
        <source>The line or variety. The report ranks them.</source>
        <translation>A linhagem ou cultivar. O relatório as classifica.</translation>
    </message>
    <message>
        <location filename="../plugin/study/field_book_form.py" line="53" />
        <source>With the column, a plot's place in the trial.</source>
        <translation>Com a coluna, a posição da parcela no ensaio.</translation>
    </message>
    <message>
        <location filename="../plugin/study/field_book_form.py" line="54" />
        <source>With the row, a plot's place in the trial.</source>
        <translation>Com a linha, a posição da parcela no ensaio.</translation>
    </message>
    <message>
        <location filename="../plugin/study/field_book_form.py" line="55" />
        <source>The replicate of the trial's design.</source>
        <translation>A repetição no delineamento do ensaio.</translation>
    </message>
    <message>
        <location filename="../plugin/study/field_book_form.py" line="56" />
        <source>The block of the trial's design.</source>
        <translation>O bloco no delineamento do ensaio.</translation>
    </message>
    <message>
        <location filename="../plugin/study/field_book_form.py" line="60" />
        <source>File</source>
        <translation>Arquivo</translation>
    </message>
    <message>
        <location filename="../plugin/study/field_book_form.py" line="61" />
        <source>Sheet</source>
        <translation>Planilha</translation>
    </message>
    <message>
        <location filename="../plugin/study/field_book_form.py" line="62" />
        <source>Plot id</source>
        <translation>ID da parcela</translation>
    </message>
    <message>
        <location filename="../plugin/study/field_book_form.py" line="63" />
        <source>Only rows</source>
        <translation>Só as linhas</translation>
    </message>
    <message>
        <location filename="../plugin/study/field_book_form.py" line="64" />
        <source>Genotype</source>
        <translation>Genótipo</translation>
    </message>
    <message>
        <location filename="../plugin/study/field_book_form.py" line="65" />
        <source>Row</source>
        <translation>Linha</translation>
    </message>
    <message>
        <location filename="../plugin/study/field_book_form.py" line="66" />
        <source>Column</source>
        <translation>Coluna</translation>
    </message>
    <message>
        <location filename="../plugin/study/field_book_form.py" line="67" />
        <source>Replicate</source>
        <translation>Repetição</translation>
    </message>
    <message>
        <location filename="../plugin/study/field_book_form.py" line="68" />
        <source>Block</source>
        <translation>Bloco</translation>
    </message>
</context><context>
    <name>FlightsPage</name>
    <message>
        <location filename="../plugin/study/flights_page.py" line="53" />
        <source>Are these bands right?</source>
        <translation>As bandas estão certas?</translation>
    </message>
    <message>
        <location filename="../plugin/study/flights_page.py" line="58" />
        <source>1. Add your mosaics. Their dates and sensors are read from their names.

2. Under Plots, choose or draw the outlines.

3. Press Run.</source>
        <translation>1. Adicione seus mosaicos. As datas e os sensores são lidos dos nomes.

2. Na aba Parcelas, escolha ou desenhe os contornos.

3. Clique em Executar.</translation>
    </message>
    <message>
        <location filename="../plugin/study/flights_page.py" line="97" />
        <source>Flights: {}</source>
        <translation>Voos: {}</translation>
    </message>
    <message>
        <location filename="../plugin/study/flights_page.py" line="115" />
        <source>{} has another CRS in QGIS than in its file. Export it as a GeoTIFF, and use that.</source>
        <translation>{} tem no QGIS um SRC diferente do que consta no arquivo. Exporte como GeoTIFF e use o novo arquivo.</translation>
    </message>
    <message>
        <location filename="../plugin/study/flights_page.py" line="126" />
        <source>The project has no image that is a file. Add a folder instead.</source>
        <translation>O projeto não tem nenhuma imagem que seja um arquivo. Adicione uma pasta.</translation>
    </message>
    <message>
        <location filename="../plugin/study/flights_page.py" line="179" />
        <source>Files that are unreadable or have no position were left out: {} ({})</source>
        <translation>Arquivos ilegíveis ou sem georreferenciamento foram ignorados: {} ({})</translation>
    </message>
    <message>
        <location filename="../plugin/study/flights_page.py" line="185" />
        <source>No new image was found. Choose a folder with GeoTIFF mosaics.</source>
        <translation>Nenhuma imagem nova foi encontrada. Escolha uma pasta com mosaicos GeoTIFF.</translation>
    </message>
    <message>
        <location filename="../plugin/study/flights_page.py" line="217" />
        <source>Folder of mosaics</source>
        <translation>Pasta de mosaicos</translation>
    </message>
    <message>
        <location filename="../plugin/study/flights_page.py" line="221" />
        <source>Mosaics</source>
        <translation>Mosaicos</translation>
    </message>
    <message>
        <location filename="../plugin/study/flights_page.py" line="226" />
        <source>Add folder…</source>
        <translation>Adic. pasta…</translation>
    </message>
    <message>
        <location filename="../plugin/study/flights_page.py" line="227" />
        <source>Add all mosaics in a folder and its subfolders.</source>
        <translation>Adiciona todos os mosaicos de uma pasta e de suas subpastas.</translation>
    </message>
    <message>
        <location filename="../plugin/study/flights_page.py" line="231" />
        <source>Add files…</source>
        <translation>Adic. arquivos…</translation>
    </message>
    <message>
        <location filename="../plugin/study/flights_page.py" line="232" />
        <source>Add mosaics, the files of single bands, or Sentinel-2 ZIPs.</source>
        <translation>Adiciona mosaicos, arquivos de bandas individuais ou ZIPs do Sentinel-2.</translation>
    </message>
    <message>
        <location filename="../plugin/study/flights_page.py" line="236" />
        <source>Add layers</source>
        <translation>Adic. camadas</translation>
    </message>
    <message>
        <location filename="../plugin/study/flights_page.py" line="236" />
        <source>Add the images of this project.</source>
        <translation>Adiciona as imagens deste projeto.</translation>
    </message>
    <message>
        <location filename="../plugin/study/flights_page.py" line="243" />
        <source>Change the date, sensor or bands of the selected images</source>
        <translation>Alterar a data, o sensor ou as bandas das imagens selecionadas</translation>
    </message>
    <message>
        <location filename="../plugin/study/flights_page.py" line="248" />
        <source>Show the selected image on the map</source>
        <translation>Mostrar a imagem selecionada no mapa</translation>
    </message>
    <message>
        <location filename="../plugin/study/flights_page.py" line="253" />
        <source>Join the selected one-band files into one image</source>
        <translation>Unir os arquivos de banda única selecionados em uma imagem</translation>
    </message>
    <message>
        <location filename="../plugin/study/flights_page.py" line="258" />
        <source>Take the selected images off the list</source>
        <translation>Remover da lista as imagens selecionadas</translation>
    </message>
    <message>
        <location filename="../plugin/study/flights_page.py" line="275" />
        <source>By default the plot layer's name</source>
        <translation>Por padrão, o nome da camada</translation>
    </message>
    <message>
        <location filename="../plugin/study/flights_page.py" line="276" />
        <source>Such as Fargo 2024. Results and reports carry it.</source>
        <translation>Por exemplo, Londrina 2024. Aparece nos resultados e relatórios.</translation>
    </message>
    <message>
        <location filename="../plugin/study/flights_page.py" line="278" />
        <source>Such as wheat. Reports never pool different crops.</source>
        <translation>Por exemplo, trigo. Os relatórios nunca juntam culturas diferentes.</translation>
    </message>
    <message>
        <location filename="../plugin/study/flights_page.py" line="280" />
        <source>Helps a model carry over to another season.</source>
        <translation>Ajuda a aplicar um modelo a outra safra.</translation>
    </message>
    <message>
        <location filename="../plugin/study/flights_page.py" line="282" />
        <source>Later flights do not count for lodging or yield.</source>
        <translation>Voos posteriores não contam para acamamento nem produtividade.</translation>
    </message>
    <message>
        <location filename="../plugin/study/flights_page.py" line="285" />
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <location filename="../plugin/study/flights_page.py" line="286" />
        <source>Crop</source>
        <translation>Cultura</translation>
    </message>
    <message>
        <location filename="../plugin/study/flights_page.py" line="288" />
        <source>Sown</source>
        <translation>Semeadura</translation>
    </message>
    <message>
        <location filename="../plugin/study/flights_page.py" line="289" />
        <source>Harvested</source>
        <translation>Colheita</translation>
    </message>
    <message>
        <location filename="../plugin/study/flights_page.py" line="293" />
        <source>Name, crop and season</source>
        <translation>Nome, cultura e safra</translation>
    </message>
</context><context>
    <name>ImageDialog</name>
    <message>
        <location filename="../plugin/study/image_dialog.py" line="48" />
        <source>{} images</source>
        <translation>{} imagens</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_dialog.py" line="55" />
        <source>Files, in order: {}</source>
        <translation>Arquivos, em ordem: {}</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_dialog.py" line="71" />
        <source>The day of the flight. A terrain model needs none.</source>
        <translation>O dia do voo. Um modelo de terreno não precisa de data.</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_dialog.py" line="76" />
        <source>Several</source>
        <translation>Várias</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_dialog.py" line="78" />
        <source>Date</source>
        <translation>Data</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_dialog.py" line="82" />
        <source>d MMMM yyyy</source>
        <translation>d 'de' MMMM 'de' yyyy</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_dialog.py" line="84" />
        <source>Take this date</source>
        <translation>Usar esta data</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_dialog.py" line="90" />
        <source>The name may mean</source>
        <translation>O nome pode indicar</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_dialog.py" line="91" />
        <source>What the image holds.</source>
        <translation>O que a imagem contém.</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_dialog.py" line="93" />
        <source>Sensor</source>
        <translation>Sensor</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_dialog.py" line="96" />
        <source>Tell from the season</source>
        <translation>Deduzir da safra</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_dialog.py" line="97" />
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_dialog.py" line="98" />
        <source>Ripening</source>
        <translation>Em maturação</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_dialog.py" line="100" />
        <source>Yellowing is called disease or deficiency only in a crop that should be green.</source>
        <translation>O amarelecimento só é tratado como doença ou deficiência em uma cultura que deveria estar verde.</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_dialog.py" line="105" />
        <source>Crop stage</source>
        <translation>Estádio da cultura</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_dialog.py" line="110" />
        <source>Pick the camera and software, or type the bands in file order: red, green, blue, red_edge, nir. Wavelengths in nm work too.</source>
        <translation>Escolha a câmera e o software ou digite as bandas na ordem do arquivo: red, green, blue, red_edge, nir. Comprimentos de onda em nm também servem.</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_dialog.py" line="119" />
        <source>Pick a camera, or type: blue, green, red, red_edge, nir</source>
        <translation>Escolha uma câmera ou digite: blue, green, red, red_edge, nir</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_dialog.py" line="123" />
        <source>Band order</source>
        <translation>Ordem das bandas</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_dialog.py" line="125" />
        <source>Keep this order even if the pixels speak against it</source>
        <translation>Manter esta ordem mesmo que os pixels a contradigam</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_dialog.py" line="128" />
        <source>For a purple crop or blue mulch, for example.</source>
        <translation>Para uma cultura roxa ou mulching azul, por exemplo.</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_dialog.py" line="136" />
        <source>Scale</source>
        <translation>Escala</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_dialog.py" line="137" />
        <source>Offset</source>
        <translation>Deslocamento</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_dialog.py" line="149" />
        <location filename="../plugin/study/image_dialog.py" line="139" />
        <source>From the file</source>
        <translation>Do arquivo</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_dialog.py" line="141" />
        <source>Stored value × scale + offset is reflectance, temperature or height. A scale may be written as 0.0001 or 1/32768.</source>
        <translation>Valor armazenado × escala + deslocamento dá a refletância, a temperatura ou a altura. A escala pode ser escrita como 0.0001 ou 1/32768.</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_dialog.py" line="150" />
        <source>Of temperatures or heights.</source>
        <translation>Das temperaturas ou alturas.</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_dialog.py" line="153" />
        <source>Unit</source>
        <translation>Unidade</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_dialog.py" line="194" />
        <source>{} can be read in two ways. Leave out any thousands separator.</source>
        <translation>{} pode ser lido de duas formas. Não use separador de milhar.</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_dialog.py" line="201" />
        <source>{} is not a number. Type one such as 0.0001.</source>
        <translation>{} não é um número. Digite um como 0.0001, com ponto decimal.</translation>
    </message>
</context><context>
    <name>ImageTable</name>
    <message>
        <location filename="../plugin/study/image_table.py" line="20" />
        <source>Date</source>
        <translation>Data</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_table.py" line="20" />
        <source>Sensor</source>
        <translation>Sensor</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_table.py" line="20" />
        <source>File</source>
        <translation>Arquivo</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_table.py" line="27" />
        <source>Images of one date make a flight. Double-click one to change it.</source>
        <translation>As imagens de uma mesma data formam um voo. Clique duas vezes em uma para alterá-la.</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_table.py" line="46" />
        <source>All dates</source>
        <translation>Todas as datas</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_table.py" line="46" />
        <source>Which date?</source>
        <translation>Qual data?</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_table.py" line="52" />
        <source>The date is from the file's name.</source>
        <translation>A data vem do nome do arquivo.</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_table.py" line="53" />
        <source>The date is from the file's metadata.</source>
        <translation>A data vem dos metadados do arquivo.</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_table.py" line="54" />
        <source>The date is from a folder's name.</source>
        <translation>A data vem do nome de uma pasta.</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_table.py" line="61" />
        <source>Double-click to say what it holds.</source>
        <translation>Clique duas vezes para indicar o que contém.</translation>
    </message>
</context><context>
    <name>InstallOptions</name>
    <message>
        <location filename="../plugin/install/options.py" line="24" />
        <source>Installation options</source>
        <translation>Opções de instalação</translation>
    </message>
    <message>
        <location filename="../plugin/install/options.py" line="27" />
        <source>Best for this computer</source>
        <translation>O melhor para este computador</translation>
    </message>
    <message>
        <location filename="../plugin/install/options.py" line="28" />
        <source>NVIDIA card (CUDA)</source>
        <translation>Placa NVIDIA (CUDA)</translation>
    </message>
    <message>
        <location filename="../plugin/install/options.py" line="29" />
        <source>Other card (WebGPU)</source>
        <translation>Outra placa (WebGPU)</translation>
    </message>
    <message>
        <location filename="../plugin/install/options.py" line="30" />
        <source>Processor only</source>
        <translation>Só o processador</translation>
    </message>
    <message>
        <location filename="../plugin/install/options.py" line="34" />
        <source>From the internet</source>
        <translation>Da internet</translation>
    </message>
    <message>
        <location filename="../plugin/install/options.py" line="35" />
        <source>From the internet, and keep a copy</source>
        <translation>Da internet, guardando uma cópia</translation>
    </message>
    <message>
        <location filename="../plugin/install/options.py" line="36" />
        <source>From a folder of wheels</source>
        <translation>De uma pasta de wheels</translation>
    </message>
    <message>
        <location filename="../plugin/install/options.py" line="38" />
        <source>Add its packages now</source>
        <translation>Adicionar os pacotes agora</translation>
    </message>
    <message>
        <location filename="../plugin/install/options.py" line="45" />
        <source>Device</source>
        <translation>Dispositivo</translation>
    </message>
    <message>
        <location filename="../plugin/install/options.py" line="45" />
        <source>CUDA adds a download of over 1 GB.</source>
        <translation>O CUDA acrescenta mais de 1 GB ao download.</translation>
    </message>
    <message>
        <location filename="../plugin/install/options.py" line="47" />
        <source>Calibration</source>
        <translation>Calibração</translation>
    </message>
    <message>
        <location filename="../plugin/install/options.py" line="49" />
        <source>Otherwise they are added when you first calibrate a model.</source>
        <translation>Caso contrário, são adicionados quando você calibrar o primeiro modelo.</translation>
    </message>
    <message>
        <location filename="../plugin/install/options.py" line="51" />
        <source>Folder</source>
        <translation>Pasta</translation>
    </message>
    <message>
        <location filename="../plugin/install/options.py" line="51" />
        <source>Where the engine is installed.</source>
        <translation>Onde o motor é instalado.</translation>
    </message>
    <message>
        <location filename="../plugin/install/options.py" line="53" />
        <source>Packages</source>
        <translation>Pacotes</translation>
    </message>
    <message>
        <location filename="../plugin/install/options.py" line="55" />
        <source>For a computer without internet, keep a copy on one that has it.</source>
        <translation>Para um computador sem internet, guarde uma cópia em outro que tenha acesso.</translation>
    </message>
    <message>
        <location filename="../plugin/install/options.py" line="58" />
        <source>Wheels</source>
        <translation>Wheels</translation>
    </message>
    <message>
        <location filename="../plugin/install/options.py" line="60" />
        <source>The folder with the copy of the packages.</source>
        <translation>A pasta com a cópia dos pacotes.</translation>
    </message>
    <message>
        <location filename="../plugin/install/options.py" line="63" />
        <source>Existing engine</source>
        <translation>Motor existente</translation>
    </message>
    <message>
        <location filename="../plugin/install/options.py" line="65" />
        <source>A plotsight program that you installed with pip, to be used instead.</source>
        <translation>Um programa plotsight que você instalou com o pip, para usar no lugar deste motor.</translation>
    </message>
    <message>
        <location filename="../plugin/install/options.py" line="78" />
        <source>Choose a folder for the engine.</source>
        <translation>Escolha uma pasta para o motor.</translation>
    </message>
    <message>
        <location filename="../plugin/install/options.py" line="82" />
        <source>Choose the folder of wheels.</source>
        <translation>Escolha a pasta de wheels.</translation>
    </message>
</context><context>
    <name>InstallThread</name>
    <message>
        <location filename="../plugin/install/build.py" line="70" />
        <source>Another QGIS is installing into {}. Wait for it, and try again.</source>
        <translation>Outro QGIS está instalando em {}. Aguarde o término e tente novamente.</translation>
    </message>
    <message>
        <location filename="../plugin/install/build.py" line="82" />
        <source>{}: {}. Choose another folder, and try again.</source>
        <translation>{}: {}. Escolha outra pasta e tente novamente.</translation>
    </message>
    <message>
        <location filename="../plugin/install/build.py" line="89" />
        <source>Looking at this computer</source>
        <translation>Examinando este computador</translation>
    </message>
    <message>
        <location filename="../plugin/install/build.py" line="145" />
        <location filename="../plugin/install/build.py" line="95" />
        <source>Fetching {}</source>
        <translation>Baixando {}</translation>
    </message>
    <message>
        <location filename="../plugin/install/build.py" line="108" />
        <source>Setting up Python</source>
        <translation>Preparando o Python</translation>
    </message>
    <message>
        <location filename="../plugin/install/build.py" line="114" />
        <source>Testing the engine</source>
        <translation>Testando o motor</translation>
    </message>
    <message>
        <location filename="../plugin/install/build.py" line="134" />
        <source>Fetching packages</source>
        <translation>Baixando pacotes</translation>
    </message>
    <message>
        <location filename="../plugin/install/build.py" line="138" />
        <source>Installing {} ({} of {})</source>
        <translation>Instalando {} ({} de {})</translation>
    </message>
    <message>
        <location filename="../plugin/install/build.py" line="149" />
        <source>Python could not be added to the copy, so the other computer needs Python {}.</source>
        <translation>Não foi possível adicionar o Python à cópia, portanto o outro computador precisa do Python {}.</translation>
    </message>
    <message>
        <location filename="../plugin/install/build.py" line="152" />
        <source>Building the engine</source>
        <translation>Compilando o motor</translation>
    </message>
    <message>
        <location filename="../plugin/install/build.py" line="170" />
        <source>The new engine failed its test. {}</source>
        <translation>O novo motor não passou no teste. {}</translation>
    </message>
</context><context>
    <name>ModelFilesForm</name>
    <message>
        <location filename="../plugin/dock/model_files.py" line="24" />
        <source>Health</source>
        <translation>Sanidade</translation>
    </message>
    <message>
        <location filename="../plugin/dock/model_files.py" line="24" />
        <source>Bundled symptoms</source>
        <translation>Modelo de sintomas incluído</translation>
    </message>
    <message>
        <location filename="../plugin/dock/model_files.py" line="25" />
        <source>Lodging</source>
        <translation>Acamamento</translation>
    </message>
    <message>
        <location filename="../plugin/dock/model_files.py" line="25" />
        <source>From heights</source>
        <translation>Pelas alturas</translation>
    </message>
    <message>
        <location filename="../plugin/dock/model_files.py" line="26" />
        <source>Yield</source>
        <translation>Produtividade</translation>
    </message>
    <message>
        <location filename="../plugin/dock/model_files.py" line="26" />
        <source>Bundled index</source>
        <translation>Índice incluído</translation>
    </message>
    <message>
        <location filename="../plugin/dock/model_files.py" line="29" />
        <source>Models</source>
        <translation>Modelos</translation>
    </message>
    <message>
        <location filename="../plugin/dock/model_files.py" line="31" />
        <source>A calibrated model, which every run uses. Clear it to go back.</source>
        <translation>Um modelo calibrado, usado em todas as execuções. Limpe para voltar ao padrão.</translation>
    </message>
</context><context>
    <name>PlotSight</name>
    <message>
        <location filename="../declared_labels.py" line="1" />
        <source>A flight after harvest was left out</source>
        <translation>Um voo após a colheita foi descartado</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="2" />
        <source>A flight gave no height</source>
        <translation>Um voo não forneceu altura</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="3" />
        <source>A flight is shifted against the plots</source>
        <translation>Um voo está deslocado em relação às parcelas</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="4" />
        <source>A flight missed the plot</source>
        <translation>Um voo não cobriu esta parcela</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="5" />
        <source>A flight saw only part of the plot</source>
        <translation>Um voo cobriu só parte dela</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="6" />
        <source>A flight's bands are misaligned</source>
        <translation>As bandas de um voo estão desalinhadas</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="7" />
        <source>A flight's reflectance is implausible</source>
        <translation>A refletância de um voo é implausível</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="8" />
        <source>A thermal band is in an unknown unit</source>
        <translation>Uma banda termal está em unidade desconhecida</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="9" />
        <source>Alley share of the outline</source>
        <translation>Fração de corredor no contorno</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="10" />
        <source>An unreliable DSM was left out</source>
        <translation>Um MDS não confiável foi descartado</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="11" />
        <source>Background</source>
        <translation>Fundo</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="12" />
        <source>Canopy cover</source>
        <translation>Cobertura do dossel</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="13" />
        <source>Canopy temperature</source>
        <translation>Temperatura do dossel</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="14" />
        <source>Confidence in the lodging grade</source>
        <translation>Confiança no grau de acamamento</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="15" />
        <source>DSM pixel size</source>
        <translation>Tamanho do pixel do MDS</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="16" />
        <source>GLCM contrast</source>
        <translation>Contraste GLCM</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="17" />
        <source>GLCM correlation</source>
        <translation>Correlação GLCM</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="18" />
        <source>GLCM dissimilarity</source>
        <translation>Dissimilaridade GLCM</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="19" />
        <source>GLCM entropy</source>
        <translation>Entropia GLCM</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="20" />
        <source>GLCM homogeneity</source>
        <translation>Homogeneidade GLCM</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="21" />
        <source>GLCM mean</source>
        <translation>Média GLCM</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="22" />
        <source>GLCM second moment</source>
        <translation>Segundo momento GLCM</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="23" />
        <source>GLCM variance</source>
        <translation>Variância GLCM</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="24" />
        <source>Green cover</source>
        <translation>Cobertura verde</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="25" />
        <source>Health classes</source>
        <translation>Classes de sanidade</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="26" />
        <source>Health index</source>
        <translation>Índice de sanidade</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="27" />
        <source>Health index of the canopy</source>
        <translation>Índice de sanidade do dossel</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="28" />
        <source>Health score</source>
        <translation>Nota de sanidade</translation>
    </message>
    <message>
        <location filename="../plugin/regions/atlas_texts.py" line="20" />
        <location filename="../declared_labels.py" line="29" />
        <source>Healthy</source>
        <translation>Sadio</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="30" />
        <source>Healthy share of the canopy</source>
        <translation>Fração sadia do dossel</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="31" />
        <source>Height</source>
        <translation>Altura</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="32" />
        <source>Lodged share, from heights</source>
        <translation>Fração acamada, pelas alturas</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="33" />
        <source>Lodging grade</source>
        <translation>Grau de acamamento</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="34" />
        <source>Lodging needs a DSM, or your scores</source>
        <translation>O acamamento exige um MDS ou as suas notas</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="35" />
        <source>Lodging score</source>
        <translation>Nota de acamamento</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="36" />
        <source>Mean canopy height</source>
        <translation>Altura média do dossel</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="37" />
        <source>Mean height</source>
        <translation>Altura média</translation>
    </message>
    <message>
        <location filename="../plugin/regions/atlas_texts.py" line="21" />
        <location filename="../declared_labels.py" line="38" />
        <source>Mild disease</source>
        <translation>Doença leve</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="39" />
        <source>No DSM showed the crop tall enough to measure lodging</source>
        <translation>Nenhum MDS a mostrou alta o bastante para medir o acamamento</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="40" />
        <source>No flight saw the plot green, so its yield is unknown</source>
        <translation>Nenhum voo a viu verde, por isso não há estimativa de produtividade</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="41" />
        <source>No imagery gave a health index</source>
        <translation>Nenhuma imagem forneceu um índice de sanidade</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="42" />
        <source>No imagery tells plants from soil</source>
        <translation>Nenhuma imagem distingue as plantas do solo</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="43" />
        <source>No plant was seen on some date</source>
        <translation>Em alguma data não foram vistas plantas</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="44" />
        <source>Nothing tells whether the yellowing is ripening</source>
        <translation>Nada indica se o amarelecimento é maturação</translation>
    </message>
    <message>
        <location filename="../plugin/regions/atlas_texts.py" line="23" />
        <location filename="../declared_labels.py" line="45" />
        <source>Nutrient deficiency</source>
        <translation>Deficiência nutricional</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="46" />
        <source>Observed share of the plot</source>
        <translation>Fração observada da parcela</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="47" />
        <source>One DSM misses lodging if the whole plot lies flat</source>
        <translation>Um único MDS não detecta o acamamento se a parcela toda estiver deitada</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="48" />
        <source>Pixels are too coarse for symptoms</source>
        <translation>Os pixels são grandes demais para ver sintomas</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="49" />
        <source>Predicted yield</source>
        <translation>Produtividade prevista</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="50" />
        <source>Predicted yield, lower bound</source>
        <translation>Produtividade prevista, limite inferior</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="51" />
        <source>Predicted yield, upper bound</source>
        <translation>Produtividade prevista, limite superior</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="52" />
        <source>Relative vigour</source>
        <translation>Vigor relativo</translation>
    </message>
    <message>
        <location filename="../plugin/regions/atlas_texts.py" line="24" />
        <location filename="../declared_labels.py" line="53" />
        <source>Ripening</source>
        <translation>Em maturação</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="54" />
        <source>Ripening share</source>
        <translation>Fração em maturação</translation>
    </message>
    <message>
        <location filename="../plugin/regions/atlas_texts.py" line="22" />
        <location filename="../declared_labels.py" line="55" />
        <source>Severe disease</source>
        <translation>Doença severa</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="56" />
        <source>Share discoloured, cause unknown</source>
        <translation>Fração descolorida, causa desconhecida</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="57" />
        <source>Share of the plot with a height</source>
        <translation>Fração da parcela com dado de altura</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="58" />
        <source>Share with mild disease</source>
        <translation>Fração com doença leve</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="59" />
        <source>Share with nutrient deficiency</source>
        <translation>Fração com deficiência nutricional</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="60" />
        <source>Share with severe disease</source>
        <translation>Fração com doença severa</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="61" />
        <source>Some imagery is not reflectance</source>
        <translation>Algumas imagens não são de refletância</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="62" />
        <source>Temperature</source>
        <translation>Temperatura</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="63" />
        <source>The canopy is thinner than any that was scored</source>
        <translation>O dossel é mais ralo que o de qualquer parcela avaliada</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="64" />
        <source>The group has too few plots to rank yield</source>
        <translation>O grupo tem parcelas de menos para classificar a produtividade</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="65" />
        <source>The health index is estimated without NIR</source>
        <translation>O índice de sanidade foi estimado sem NIR</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="66" />
        <source>The plot is smaller than a pixel</source>
        <translation>Ela é menor que um pixel</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="67" />
        <source>The plot is unlike what your lodging model learned from</source>
        <translation>Ela difere dos dados de treino do seu modelo de acamamento</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="68" />
        <source>The plot is unlike what your yield model learned from</source>
        <translation>Ela difere dos dados de treino do seu modelo de produtividade</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="69" />
        <source>The plot's vigour cannot be compared</source>
        <translation>O vigor dela não pode ser comparado</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="70" />
        <source>The run measured traits only</source>
        <translation>A execução mediu apenas características</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="71" />
        <source>The whole crop faded, and the cause is unknown</source>
        <translation>Toda a cultura perdeu o verde e a causa é desconhecida</translation>
    </message>
    <message>
        <location filename="../plugin/regions/atlas_texts.py" line="25" />
        <location filename="../declared_labels.py" line="72" />
        <source>Yellow or brown, cause unknown</source>
        <translation>Amarelo ou marrom, causa desconhecida</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="73" />
        <source>Yield index</source>
        <translation>Índice de produtividade</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="74" />
        <source>Yield is only a ranking, until it is calibrated</source>
        <translation>A produtividade é só um ranking, até ser calibrada</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="75" />
        <source>Your health model does not fit a flight</source>
        <translation>Seu modelo de sanidade não serve para um dos voos</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="76" />
        <source>Your health model gave the plot no class</source>
        <translation>Seu modelo de sanidade não lhe atribuiu classe</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="77" />
        <source>Your health model is hardly better than guessing</source>
        <translation>Seu modelo de sanidade mal supera o acaso</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="78" />
        <source>Your health model may have learned from the plot</source>
        <translation>Seu modelo de sanidade pode ter aprendido com esta parcela</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="79" />
        <source>Your health model was fitted on another date</source>
        <translation>Seu modelo de sanidade foi ajustado em outra data</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="80" />
        <source>Your lodging model is from another study</source>
        <translation>Seu modelo de acamamento é de outro estudo</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="81" />
        <source>Your lodging model is hardly better than guessing</source>
        <translation>Seu modelo de acamamento mal supera o acaso</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="82" />
        <source>Your lodging model's flights missed the plot</source>
        <translation>Os voos do seu modelo de acamamento não a cobriram</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="83" />
        <source>Your yield model is hardly better than guessing</source>
        <translation>Seu modelo de produtividade mal supera o acaso</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="84" />
        <source>Your yield model saw too little of the plot</source>
        <translation>Seu modelo de produtividade viu muito pouco dela</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="85" />
        <source>{} of the canopy</source>
        <translation>{} do dossel</translation>
    </message>
    <message>
        <location filename="../plugin/client/viewing_worker.py" line="49" />
        <source>The engine is not installed. Install it under Settings.</source>
        <translation>O motor não está instalado. Instale-o na aba Configurações.</translation>
    </message>
    <message>
        <location filename="../plugin/client/viewing_worker.py" line="88" />
        <source>The engine stopped. Try again, or check it under Settings.</source>
        <translation>O motor parou. Tente novamente ou verifique-o na aba Configurações.</translation>
    </message>
    <message>
        <location filename="../plugin/dock/project_state.py" line="28" />
        <source>This project's study is from a later PlotSight. Upgrade to see it.</source>
        <translation>O estudo deste projeto é de um PlotSight mais recente. Atualize para vê-lo.</translation>
    </message>
    <message>
        <location filename="../plugin/dock/training_files.py" line="53" />
        <source>{}: {}. Choose another results folder.</source>
        <translation>{}: {}. Escolha outra pasta de resultados.</translation>
    </message>
    <message>
        <location filename="../plugin/dock/training_files.py" line="54" />
        <source>Health examples</source>
        <translation>Amostras de sanidade</translation>
    </message>
    <message>
        <location filename="../plugin/entry.py" line="42" />
        <source>PlotSight: crop health, lodging and yield for field plots</source>
        <translation>PlotSight: sanidade, acamamento e produtividade de parcelas de campo</translation>
    </message>
    <message>
        <location filename="../plugin/fields/drawn_fields.py" line="35" />
        <source>Draw fields</source>
        <translation>Desenhar talhões</translation>
    </message>
    <message>
        <location filename="../plugin/fields/drawn_fields.py" line="35" />
        <source>Click each field's corners on the map.</source>
        <translation>Clique nos cantos de cada talhão no mapa.</translation>
    </message>
    <message>
        <location filename="../plugin/fields/drawn_fields.py" line="38" />
        <source>Remove last</source>
        <translation>Remover último</translation>
    </message>
    <message>
        <location filename="../plugin/fields/drawn_fields.py" line="38" />
        <source>Delete the field that was drawn last.</source>
        <translation>Exclui o último talhão desenhado.</translation>
    </message>
    <message>
        <location filename="../plugin/fields/drawn_fields.py" line="41" />
        <source>Name of the next field (optional)</source>
        <translation>Nome do próximo talhão (opcional)</translation>
    </message>
    <message>
        <location filename="../plugin/fields/drawn_fields.py" line="42" />
        <source>Without a name, fields are numbered.</source>
        <translation>Sem nome, os talhões são numerados.</translation>
    </message>
    <message>
        <location filename="../plugin/fields/drawn_fields.py" line="43" />
        <source>Click a field's corners, and right-click to close it. Backspace undoes.</source>
        <translation>Clique nos cantos de um talhão e feche-o com o botão direito. Backspace desfaz.</translation>
    </message>
    <message>
        <location filename="../plugin/fields/drawn_fields.py" line="71" />
        <source>A field needs three or more corners, and sides that do not cross.</source>
        <translation>Um talhão precisa de três ou mais cantos e de lados que não se cruzem.</translation>
    </message>
    <message>
        <location filename="../plugin/fields/drawn_fields.py" line="82" />
        <source>Another field is called {}. Give this one its own.</source>
        <translation>Outro talhão já se chama {}. Dê outro nome a este.</translation>
    </message>
    <message>
        <location filename="../plugin/fields/drawn_fields.py" line="111" />
        <location filename="../plugin/fields/drawn_fields.py" line="93" />
        <source>{}: cannot be written. Choose another folder.</source>
        <translation>{}: não é possível gravar. Escolha outra pasta.</translation>
    </message>
    <message>
        <location filename="../plugin/fields/grid_form.py" line="51" />
        <source>Click corners</source>
        <translation>Marcar cantos</translation>
    </message>
    <message>
        <location filename="../plugin/fields/grid_form.py" line="51" />
        <source>Click the trial's four outer corners.</source>
        <translation>Clique nos quatro cantos externos do ensaio.</translation>
    </message>
    <message>
        <location filename="../plugin/fields/grid_form.py" line="54" />
        <source>Start again</source>
        <translation>Recomeçar</translation>
    </message>
    <message>
        <location filename="../plugin/fields/grid_form.py" line="54" />
        <source>Remove the corners (Escape).</source>
        <translation>Remove os cantos (Escape).</translation>
    </message>
    <message>
        <location filename="../plugin/fields/grid_form.py" line="57" />
        <source>Save grid</source>
        <translation>Salvar grade</translation>
    </message>
    <message>
        <location filename="../plugin/fields/grid_form.py" line="58" />
        <source>Write the plots, and use them for the study.</source>
        <translation>Grava as parcelas e as usa no estudo.</translation>
    </message>
    <message>
        <location filename="../plugin/fields/grid_form.py" line="62" />
        <source>Plots in each range, from corner 1 to corner 2.</source>
        <translation>Parcelas em cada faixa, do canto 1 ao canto 2.</translation>
    </message>
    <message>
        <location filename="../plugin/fields/grid_form.py" line="65" />
        <source>Ranges, from corner 1 to corner 4.</source>
        <translation>Faixas, do canto 1 ao canto 4.</translation>
    </message>
    <message>
        <location filename="../plugin/fields/grid_form.py" line="68" />
        <source>The gap between neighbouring plots of a range.</source>
        <translation>O espaço entre parcelas vizinhas de uma faixa.</translation>
    </message>
    <message>
        <location filename="../plugin/fields/grid_form.py" line="71" />
        <source>The alley between one range and the next.</source>
        <translation>O corredor entre uma faixa e a seguinte.</translation>
    </message>
    <message>
        <location filename="../plugin/fields/grid_form.py" line="74" />
        <source>Cut from every side of each plot, to leave its border out.</source>
        <translation>Recuo em todos os lados de cada parcela, para excluir a bordadura.</translation>
    </message>
    <message>
        <location filename="../plugin/fields/grid_form.py" line="77" />
        <source>The number of the plot in the first corner.</source>
        <translation>O número da parcela do primeiro canto.</translation>
    </message>
    <message>
        <location filename="../plugin/fields/grid_form.py" line="79" />
        <source>Along ranges</source>
        <translation>Por faixas</translation>
    </message>
    <message>
        <location filename="../plugin/fields/grid_form.py" line="79" />
        <source>Along rows</source>
        <translation>Por linhas</translation>
    </message>
    <message>
        <location filename="../plugin/fields/grid_form.py" line="81" />
        <source>Which way the numbers run; the white line shows it.</source>
        <translation>O sentido da numeração, mostrado pela linha branca.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/grid.py" line="97" />
        <location filename="../plugin/fields/grid_form.py" line="83" />
        <source>Serpentine</source>
        <translation>Zigue-zague</translation>
    </message>
    <message>
        <location filename="../plugin/fields/grid_form.py" line="85" />
        <source>Number back and forth, as a planter drives.</source>
        <translation>Numera em vaivém, como anda a semeadora.</translation>
    </message>
    <message>
        <location filename="../plugin/fields/grid_form.py" line="86" />
        <source>Start a new hundred with each range or row.</source>
        <translation>Inicia uma nova centena a cada faixa ou linha.</translation>
    </message>
    <message>
        <location filename="../plugin/fields/grid_form.py" line="149" />
        <source>Corner 1: the outer corner of the first plot.</source>
        <translation>Canto 1: o canto externo da primeira parcela.</translation>
    </message>
    <message>
        <location filename="../plugin/fields/grid_form.py" line="150" />
        <source>Corner 2: the other end of the first range.</source>
        <translation>Canto 2: a outra ponta da primeira faixa.</translation>
    </message>
    <message>
        <location filename="../plugin/fields/grid_form.py" line="151" />
        <source>Corner 3: the far corner of the trial.</source>
        <translation>Canto 3: o canto oposto do ensaio.</translation>
    </message>
    <message>
        <location filename="../plugin/fields/grid_form.py" line="152" />
        <source>Corner 4: the last corner.</source>
        <translation>Canto 4: o último canto.</translation>
    </message>
    <message>
        <location filename="../plugin/fields/grid_form.py" line="166" />
        <source>{} plots of {:.2f} × {:.2f} m, numbered {} to {}. Drag a corner to adjust.</source>
        <translation>{} parcelas de {:.2f} × {:.2f} m, numeradas de {} a {}. Arraste um canto para ajustar.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/grid.py" line="52" />
        <location filename="../plugin/fields/grid_form.py" line="179" />
        <source>Rows</source>
        <translation>Linhas</translation>
    </message>
    <message>
        <location filename="../plugin/processing/grid.py" line="57" />
        <location filename="../plugin/fields/grid_form.py" line="180" />
        <source>Ranges</source>
        <translation>Faixas</translation>
    </message>
    <message>
        <location filename="../plugin/fields/grid_form.py" line="181" />
        <source>Row gap</source>
        <translation>Espaço</translation>
    </message>
    <message>
        <location filename="../plugin/fields/grid_form.py" line="182" />
        <source>Alley</source>
        <translation>Corredor</translation>
    </message>
    <message>
        <location filename="../plugin/fields/grid_form.py" line="183" />
        <source>Buffer</source>
        <translation>Recuo</translation>
    </message>
    <message>
        <location filename="../plugin/fields/grid_form.py" line="184" />
        <source>First id</source>
        <translation>ID inicial</translation>
    </message>
    <message>
        <location filename="../plugin/fields/layer_styles.py" line="25" />
        <source>Strongest</source>
        <translation>Mais vigorosa</translation>
    </message>
    <message>
        <location filename="../plugin/fields/layer_styles.py" line="26" />
        <source>Stronger</source>
        <translation>Vigorosa</translation>
    </message>
    <message>
        <location filename="../plugin/fields/layer_styles.py" line="27" />
        <source>Middle</source>
        <translation>Média</translation>
    </message>
    <message>
        <location filename="../plugin/fields/layer_styles.py" line="28" />
        <source>Weaker</source>
        <translation>Fraca</translation>
    </message>
    <message>
        <location filename="../plugin/fields/layer_styles.py" line="29" />
        <source>Weakest</source>
        <translation>Mais fraca</translation>
    </message>
    <message>
        <location filename="../plugin/fields/layer_styles.py" line="30" />
        <source>Even field</source>
        <translation>Talhão uniforme</translation>
    </message>
    <message>
        <location filename="../plugin/fields/layer_styles.py" line="31" />
        <source>No green crop</source>
        <translation>Sem cultura verde</translation>
    </message>
    <message>
        <location filename="../plugin/fields/layer_styles.py" line="32" />
        <source>Too small</source>
        <translation>Muito pequeno</translation>
    </message>
    <message>
        <location filename="../plugin/fields/layer_styles.py" line="33" />
        <source>Not seen</source>
        <translation>Não observado</translation>
    </message>
    <message>
        <location filename="../plugin/fields/layer_styles.py" line="59" />
        <source>Weak patch</source>
        <translation>Mancha fraca</translation>
    </message>
    <message>
        <location filename="../plugin/fields/layer_styles.py" line="60" />
        <source>Good crop, to compare</source>
        <translation>Cultura boa, para comparar</translation>
    </message>
    <message>
        <location filename="../plugin/processing/grid.py" line="27" />
        <location filename="../plugin/fields/panel.py" line="37" />
        <source>Plot grid</source>
        <translation>Grade de parcelas</translation>
    </message>
    <message>
        <location filename="../plugin/regions/layers.py" line="67" />
        <location filename="../plugin/regions/atlas_texts.py" line="16" />
        <location filename="../plugin/fields/panel.py" line="38" />
        <source>Fields</source>
        <translation>Talhões</translation>
    </message>
    <message>
        <location filename="../plugin/fields/panel.py" line="39" />
        <source>Whole image</source>
        <translation>Imagem toda</translation>
    </message>
    <message>
        <location filename="../plugin/fields/panel.py" line="42" />
        <source>The project's folder</source>
        <translation>A pasta do projeto</translation>
    </message>
    <message>
        <location filename="../plugin/fields/panel.py" line="44" />
        <source>Where new layers are saved. Without a project, in “PlotSight results” at home.</source>
        <translation>Onde as novas camadas são salvas. Sem projeto, em “PlotSight results”, na sua pasta pessoal.</translation>
    </message>
    <message>
        <location filename="../plugin/fields/panel.py" line="49" />
        <source>Save in</source>
        <translation>Salvar em</translation>
    </message>
    <message>
        <location filename="../plugin/fields/panel.py" line="69" />
        <source>The orthomosaic to outline.</source>
        <translation>O ortomosaico a contornar.</translation>
    </message>
    <message>
        <location filename="../plugin/fields/panel.py" line="71" />
        <source>Take the footprint</source>
        <translation>Extrair o contorno</translation>
    </message>
    <message>
        <location filename="../plugin/fields/panel.py" line="71" />
        <source>Outline where the image has data.</source>
        <translation>Contorna a área em que a imagem tem dados.</translation>
    </message>
    <message>
        <location filename="../plugin/fields/panel.py" line="73" />
        <source>All that the image shows becomes a field. Draw fields if it has roads or trees.</source>
        <translation>Tudo o que a imagem mostra vira um talhão. Se houver estradas ou árvores, use Desenhar talhões.</translation>
    </message>
    <message>
        <location filename="../plugin/fields/panel.py" line="84" />
        <source>Choose an image that is a file on this computer.</source>
        <translation>Escolha uma imagem que seja um arquivo neste computador.</translation>
    </message>
    <message>
        <location filename="../plugin/fields/panel.py" line="92" />
        <source>Choose a folder to save in.</source>
        <translation>Escolha uma pasta onde salvar.</translation>
    </message>
    <message>
        <location filename="../plugin/fields/panel.py" line="114" />
        <source>Saved as {}.</source>
        <translation>Salvo como {}.</translation>
    </message>
    <message>
        <location filename="../plugin/fields/zones_panel.py" line="38" />
        <source>By default, each field's last clear flight before ripening.</source>
        <translation>Por padrão, o último voo com boa visibilidade de cada talhão antes da maturação.</translation>
    </message>
    <message>
        <location filename="../plugin/fields/zones_panel.py" line="44" />
        <source>A field gets fewer zones where they would hardly differ.</source>
        <translation>Um talhão recebe menos zonas quando elas quase não diferem.</translation>
    </message>
    <message>
        <location filename="../plugin/fields/zones_panel.py" line="47" />
        <source>Make zones</source>
        <translation>Criar zonas</translation>
    </message>
    <message>
        <location filename="../plugin/fields/zones_panel.py" line="47" />
        <source>Divide each field by its health index.</source>
        <translation>Divide cada talhão pelo seu índice de sanidade.</translation>
    </message>
    <message>
        <location filename="../plugin/fields/zones_panel.py" line="50" />
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <location filename="../plugin/fields/zones_panel.py" line="50" />
        <source>Stop making zones.</source>
        <translation>Interrompe a criação de zonas.</translation>
    </message>
    <message>
        <location filename="../plugin/regions/atlas_texts.py" line="78" />
        <location filename="../plugin/fields/zones_panel.py" line="55" />
        <source>Field</source>
        <translation>Talhão</translation>
    </message>
    <message>
        <location filename="../plugin/fields/zones_panel.py" line="55" />
        <source>Zone</source>
        <translation>Zona</translation>
    </message>
    <message>
        <location filename="../plugin/fields/zones_panel.py" line="55" />
        <source>Share</source>
        <translation>Fração</translation>
    </message>
    <message>
        <location filename="../plugin/fields/zones_panel.py" line="55" />
        <source>Index</source>
        <translation>Índice</translation>
    </message>
    <message>
        <location filename="../plugin/fields/zones_panel.py" line="57" />
        <source>The same table is in zones.csv, beside the layers.</source>
        <translation>A mesma tabela está em zones.csv, junto às camadas.</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/scoring.py" line="50" />
        <location filename="../plugin/fields/zones_panel.py" line="60" />
        <source>Flight</source>
        <translation>Voo</translation>
    </message>
    <message>
        <location filename="../plugin/fields/zones_panel.py" line="61" />
        <source>Zones, at most</source>
        <translation>Máx. de zonas</translation>
    </message>
    <message>
        <location filename="../plugin/fields/zones_panel.py" line="87" />
        <source>Last before ripening</source>
        <translation>Último antes da maturação</translation>
    </message>
    <message>
        <location filename="../plugin/fields/zones_panel.py" line="92" />
        <source>For whole fields: where the crop is weaker, and where to look.</source>
        <translation>Para talhões inteiros: onde a cultura está mais fraca e onde vistoriar.</translation>
    </message>
    <message>
        <location filename="../plugin/fields/zones_panel.py" line="94" />
        <source>Run a study with colour or spectral imagery first.</source>
        <translation>Execute primeiro um estudo com imagens coloridas ou espectrais.</translation>
    </message>
    <message>
        <location filename="../plugin/fields/zones_panel.py" line="125" />
        <source>Zones (within each field)</source>
        <translation>Zonas (dentro de cada talhão)</translation>
    </message>
    <message>
        <location filename="../plugin/fields/zones_panel.py" line="126" />
        <source>Points to scout</source>
        <translation>Pontos de vistoria</translation>
    </message>
    <message>
        <location filename="../plugin/fields/zones_panel.py" line="132" />
        <source>PlotSight zones: {}</source>
        <translation>Zonas do PlotSight: {}</translation>
    </message>
    <message>
        <location filename="../plugin/fields/zones_panel.py" line="141" />
        <source>Saved in {}, with the points as GPX for a phone.</source>
        <translation>Salvo em {}, com os pontos em GPX para o celular.</translation>
    </message>
    <message>
        <location filename="../plugin/install/bootstrap.py" line="51" />
        <source>{} is missing or damaged. Install the plugin again from its ZIP.</source>
        <translation>{} está ausente ou danificado. Instale o complemento novamente a partir do ZIP.</translation>
    </message>
    <message>
        <location filename="../plugin/install/download.py" line="49" />
        <source>{} does not match its checksum. Fetch it again.</source>
        <translation>{} não corresponde à sua soma de verificação. Baixe-o novamente.</translation>
    </message>
    <message>
        <location filename="../plugin/install/failure_messages.py" line="51" />
        <source>The installation stopped: {}. See Details, and try again.</source>
        <translation>A instalação parou: {}. Veja Detalhes e tente novamente.</translation>
    </message>
    <message>
        <location filename="../plugin/install/failure_messages.py" line="56" />
        <source>{} lacks {} for this computer. Fill the folder on a connected computer with the same system, QGIS, PlotSight and choices.</source>
        <translation>Em {} falta {} para este computador. Preencha a pasta em um computador com internet e com o mesmo sistema, QGIS, PlotSight e opções.</translation>
    </message>
    <message>
        <location filename="../plugin/install/failure_messages.py" line="60" />
        <source>No package {} was found for this computer. Check that the system is 64-bit and up to date, and that your organisation's package mirror has it.</source>
        <translation>O pacote {} não foi encontrado para este computador. Verifique se o sistema é de 64 bits e está atualizado, e se o espelho de pacotes da sua organização o contém.</translation>
    </message>
    <message>
        <location filename="../plugin/install/failure_messages.py" line="68" />
        <source>The disk is full. Free some space, or choose another folder than {folder}.</source>
        <translation>O disco está cheio. Libere espaço ou escolha uma pasta diferente de {folder}.</translation>
    </message>
    <message>
        <location filename="../plugin/install/failure_messages.py" line="71" />
        <source>The path {folder} is too long for Windows. Choose a folder with a shorter path.</source>
        <translation>O caminho {folder} é longo demais para o Windows. Escolha uma pasta com caminho mais curto.</translation>
    </message>
    <message>
        <location filename="../plugin/install/failure_messages.py" line="74" />
        <source>Programs cannot be written or started in {folder}. Choose another folder, or ask for the virus scanner to allow this one.</source>
        <translation>Não é possível gravar ou iniciar programas em {folder}. Escolha outra pasta ou peça que esta seja liberada no antivírus.</translation>
    </message>
    <message>
        <location filename="../plugin/install/failure_messages.py" line="78" />
        <source>The proxy wants a login. Enter it under Settings &gt; Options &gt; Network, or install from a folder of wheels.</source>
        <translation>O proxy exige login. Informe-o em Configurações &gt; Opções &gt; Rede ou instale de uma pasta de wheels.</translation>
    </message>
    <message>
        <location filename="../plugin/install/failure_messages.py" line="82" />
        <source>The proxy could not be used. Check the HTTP proxy under Settings &gt; Options &gt; Network, or install from a folder of wheels.</source>
        <translation>Não foi possível usar o proxy. Verifique o proxy HTTP em Configurações &gt; Opções &gt; Rede ou instale de uma pasta de wheels.</translation>
    </message>
    <message>
        <location filename="../plugin/install/failure_messages.py" line="86" />
        <source>The server's certificate is not trusted. Add your organisation's certificate to the system's store, or install from a folder of wheels.</source>
        <translation>O certificado do servidor não é confiável. Adicione o certificado da sua organização ao repositório do sistema ou instale de uma pasta de wheels.</translation>
    </message>
    <message>
        <location filename="../plugin/install/failure_messages.py" line="90" />
        <source>The server refused the download. Check the address and the login of your package mirror, or install from a folder of wheels.</source>
        <translation>O servidor recusou o download. Verifique o endereço e o login do seu espelho de pacotes, ou instale a partir de uma pasta de wheels.</translation>
    </message>
    <message>
        <location filename="../plugin/install/failure_messages.py" line="94" />
        <source>The download failed. Check the connection and the proxy under Settings &gt; Options &gt; Network, and try again. Without a connection, install from a folder of wheels.</source>
        <translation>O download falhou. Verifique a conexão e o proxy em Configurações &gt; Opções &gt; Rede e tente novamente. Sem conexão, instale de uma pasta de wheels.</translation>
    </message>
    <message>
        <location filename="../plugin/install/package_index.py" line="22" />
        <source>pip's configuration cannot be read: {}</source>
        <translation>Não é possível ler a configuração do pip: {}</translation>
    </message>
    <message>
        <location filename="../plugin/install/system_info.py" line="27" />
        <source>On a Mac, the engine's libraries need Apple silicon and macOS 15 or later. Update macOS, or use another computer.</source>
        <translation>No Mac, as bibliotecas do motor exigem Apple silicon e macOS 15 ou posterior. Atualize o macOS ou use outro computador.</translation>
    </message>
    <message>
        <location filename="../plugin/layers/imagery_layers.py" line="36" />
        <source>QGIS cannot show {} as one layer. It is analysed all the same.</source>
        <translation>O QGIS não consegue mostrar {} como uma só camada. A imagem é analisada mesmo assim.</translation>
    </message>
    <message>
        <location filename="../plugin/layers/layer_files.py" line="80" />
        <source>{} holds no outlines. Choose a file of polygons.</source>
        <translation>{} não contém contornos. Escolha um arquivo de polígonos.</translation>
    </message>
    <message>
        <location filename="../plugin/layers/layer_files.py" line="84" />
        <source>{} has several layers. Add the right one with Layer &gt; Add Layer.</source>
        <translation>{} tem várias camadas. Adicione a correta em Camada &gt; Adicionar camada.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="89" />
        <location filename="../plugin/layers/result_layers.py" line="40" />
        <source>Plots, with all results</source>
        <translation>Parcelas, com todos os resultados</translation>
    </message>
    <message>
        <location filename="../plugin/layers/result_layers.py" line="52" />
        <source>{} (calibrated)</source>
        <translation>{} (calibradas)</translation>
    </message>
    <message>
        <location filename="../plugin/layers/result_layers.py" line="170" />
        <location filename="../plugin/layers/result_layers.py" line="52" />
        <source>{} (symptoms only)</source>
        <translation>{} (só sintomas)</translation>
    </message>
    <message>
        <location filename="../plugin/layers/result_layers.py" line="57" />
        <source>{} maps (0–1, from NDVI)</source>
        <translation>{}: mapas (0–1, do NDVI)</translation>
    </message>
    <message>
        <location filename="../plugin/layers/result_layers.py" line="117" />
        <source>{} (relative, uncalibrated)</source>
        <translation>{} (relativo, não calibrado)</translation>
    </message>
    <message>
        <location filename="../plugin/layers/result_layers.py" line="119" />
        <source>Yield, {} (predicted, calibrated)</source>
        <translation>Produtividade, {} (prevista, calibrada)</translation>
    </message>
    <message>
        <location filename="../plugin/layers/result_layers.py" line="122" />
        <source>{} (relative, calibrated)</source>
        <translation>{} (relativo, calibrado)</translation>
    </message>
    <message>
        <location filename="../plugin/layers/result_layers.py" line="129" />
        <source>{} (worst, uncalibrated)</source>
        <translation>{} (o pior, não calibrado)</translation>
    </message>
    <message>
        <location filename="../plugin/layers/result_layers.py" line="132" />
        <source>Lodging, {} (predicted, calibrated)</source>
        <translation>Acamamento, {} (previsto, calibrado)</translation>
    </message>
    <message>
        <location filename="../plugin/layers/result_layers.py" line="148" />
        <source>{} (0–1, before ripening)</source>
        <translation>{} (0–1, antes da maturação)</translation>
    </message>
    <message>
        <location filename="../plugin/layers/result_layers.py" line="151" />
        <source>{} (against the same group)</source>
        <translation>{} (em relação ao mesmo grupo)</translation>
    </message>
    <message>
        <location filename="../plugin/layers/result_layers.py" line="156" />
        <source>{} (predicted, calibrated)</source>
        <translation>{} (previsão calibrada)</translation>
    </message>
    <message>
        <location filename="../plugin/layers/result_layers.py" line="172" />
        <source>{} (estimated, no NIR)</source>
        <translation>{} (estimado, sem NIR)</translation>
    </message>
    <message>
        <location filename="../plugin/layers/styles.py" line="43" />
        <source>Far below the mean (under −1.25 SD)</source>
        <translation>Muito abaixo da média (menos de −1,25 DP)</translation>
    </message>
    <message>
        <location filename="../plugin/layers/styles.py" line="44" />
        <source>Below (−1.25 to −0.4 SD)</source>
        <translation>Abaixo (−1,25 a −0,4 DP)</translation>
    </message>
    <message>
        <location filename="../plugin/layers/styles.py" line="45" />
        <source>Near the mean (±0.4 SD)</source>
        <translation>Perto da média (±0,4 DP)</translation>
    </message>
    <message>
        <location filename="../plugin/layers/styles.py" line="46" />
        <source>Above (0.4 to 1.25 SD)</source>
        <translation>Acima (0,4 a 1,25 DP)</translation>
    </message>
    <message>
        <location filename="../plugin/layers/styles.py" line="47" />
        <source>Far above (over 1.25 SD)</source>
        <translation>Muito acima (mais de 1,25 DP)</translation>
    </message>
    <message>
        <location filename="../plugin/layers/styles.py" line="56" />
        <source>1  Upright (mean lean under 15°)</source>
        <translation>1  Ereto (inclinação média abaixo de 15°)</translation>
    </message>
    <message>
        <location filename="../plugin/layers/styles.py" line="57" />
        <source>3  Slight (15° to 37.5°)</source>
        <translation>3  Leve (15° a 37,5°)</translation>
    </message>
    <message>
        <location filename="../plugin/layers/styles.py" line="58" />
        <source>5  Moderate (37.5° to 52.5°)</source>
        <translation>5  Moderado (37,5° a 52,5°)</translation>
    </message>
    <message>
        <location filename="../plugin/layers/styles.py" line="59" />
        <source>7  Severe (over 52.5°)</source>
        <translation>7  Severo (acima de 52,5°)</translation>
    </message>
    <message>
        <location filename="../plugin/layers/styles.py" line="81" />
        <source>Under {}</source>
        <translation>Menos de {}</translation>
    </message>
    <message>
        <location filename="../plugin/layers/styles.py" line="83" />
        <source>{} or more</source>
        <translation>{} ou mais</translation>
    </message>
    <message>
        <location filename="../plugin/layers/styles.py" line="113" />
        <source>Under 85% of the median plot</source>
        <translation>Menos de 85% da parcela mediana</translation>
    </message>
    <message>
        <location filename="../plugin/layers/styles.py" line="114" />
        <source>85 to 95%</source>
        <translation>85 a 95%</translation>
    </message>
    <message>
        <location filename="../plugin/layers/styles.py" line="115" />
        <source>95 to 105%</source>
        <translation>95 a 105%</translation>
    </message>
    <message>
        <location filename="../plugin/layers/styles.py" line="116" />
        <source>105 to 115%</source>
        <translation>105 a 115%</translation>
    </message>
    <message>
        <location filename="../plugin/layers/styles.py" line="117" />
        <source>Over 115%</source>
        <translation>Mais de 115%</translation>
    </message>
    <message>
        <location filename="../plugin/layers/styles.py" line="240" />
        <source>Not known (see flags)</source>
        <translation>Desconhecido (ver a coluna flags)</translation>
    </message>
    <message>
        <location filename="../plugin/processing/algorithm.py" line="42" />
        <source>crop,plot,trial,phenotyping,drone,health,lodging,yield</source>
        <translation>cultura,parcela,ensaio,fenotipagem,drone,sanidade,acamamento,produtividade</translation>
    </message>
    <message>
        <location filename="../plugin/processing/algorithm.py" line="75" />
        <source>{}: {}. Choose another place for the output.</source>
        <translation>{}: {}. Escolha outro local para a saída.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/algorithm.py" line="113" />
        <source>The project has layers of {}, so the output goes to {}.</source>
        <translation>O projeto tem camadas de {}, por isso a saída vai para {}.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/algorithm.py" line="128" />
        <source>The engine is not installed, or is out of date. Install it in the dock.</source>
        <translation>O motor não está instalado ou está desatualizado. Instale-o no painel do PlotSight.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/algorithm.py" line="137" />
        <source>Cancelled.</source>
        <translation>Cancelado.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="35" />
        <source>Studies</source>
        <translation>Estudos</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="91" />
        <location filename="../plugin/processing/analyse.py" line="37" />
        <source>Study file</source>
        <translation>Arquivo de estudo</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="43" />
        <source>Device</source>
        <translation>Dispositivo</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="45" />
        <source>auto takes the best that works.</source>
        <translation>auto usa o melhor que funcionar.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="49" />
        <source>Models</source>
        <translation>Modelos</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="55" />
        <source>RGB image</source>
        <translation>Imagem RGB</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="56" />
        <source>Multispectral image</source>
        <translation>Imagem multiespectral</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="57" />
        <source>Surface model (DSM)</source>
        <translation>Modelo de superfície (MDS)</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="58" />
        <source>Hyperspectral image</source>
        <translation>Imagem hiperespectral</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="59" />
        <source>Thermal image</source>
        <translation>Imagem termal</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="60" />
        <source>Terrain model (DTM)</source>
        <translation>Modelo de terreno (MDT)</translation>
    </message>
    <message>
        <location filename="../plugin/study/images.py" line="30" />
        <location filename="../plugin/processing/analyse.py" line="61" />
        <source>Cloud mask</source>
        <translation>Máscara de nuvens</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="67" />
        <source>Plot traits</source>
        <translation>Características das parcelas</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="70" />
        <source>Measures each plot on each date: canopy cover, bands, vegetation indices, height and temperature, and lodging where there are DSMs. Soil is masked by colour, with no neural network.
Give a study file, or the plots and the images of one flight.</source>
        <translation>Mede cada parcela em cada data: cobertura do dossel, bandas, índices de vegetação, altura e temperatura, e o acamamento quando há MDS. O solo é mascarado pela cor, sem rede neural.
Informe um arquivo de estudo, ou as parcelas e as imagens de um voo.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/train.py" line="46" />
        <location filename="../plugin/processing/analyse.py" line="78" />
        <source>A whole season, as the dock saves it.</source>
        <translation>Uma safra inteira, como o painel a salva.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/report.py" line="62" />
        <location filename="../plugin/processing/analyse.py" line="82" />
        <source>Add the styled layers to the project</source>
        <translation>Adicionar ao projeto as camadas com estilo</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="83" />
        <source>The files open styled in any case.</source>
        <translation>De qualquer forma, os arquivos abrem com estilo.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/report.py" line="38" />
        <location filename="../plugin/processing/analyse.py" line="86" />
        <source>Results folder</source>
        <translation>Pasta de resultados</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="87" />
        <source>An earlier run's results in it are replaced, unless they are loaded.</source>
        <translation>Os resultados de uma execução anterior nela são substituídos, a menos que estejam carregados.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="117" />
        <location filename="../plugin/processing/analyse.py" line="90" />
        <source>Traits by plot and date</source>
        <translation>Características por parcela e data</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="103" />
        <source>Give either a study file, or plots and the images of a flight.</source>
        <translation>Informe ou um arquivo de estudo, ou as parcelas e as imagens de um voo.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/grid.py" line="91" />
        <location filename="../plugin/processing/analyse.py" line="147" />
        <source>Plots</source>
        <translation>Parcelas</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="148" />
        <source>Without a study file, the outlines of the plots or fields.</source>
        <translation>Sem arquivo de estudo, os contornos das parcelas ou talhões.</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/inspector.py" line="54" />
        <location filename="../plugin/processing/analyse.py" line="151" />
        <source>Plot id</source>
        <translation>ID da parcela</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="151" />
        <source>Unique. Without it, plots are numbered from 1.</source>
        <translation>Único. Sem ele, as parcelas são numeradas a partir de 1.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="152" />
        <source>Group</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="152" />
        <source>Plots are compared only within a group, such as a trial.</source>
        <translation>As parcelas só são comparadas dentro de um grupo, como um ensaio.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="158" />
        <source>Date of the flight</source>
        <translation>Data do voo</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="159" />
        <source>Needed with plots and images.</source>
        <translation>Necessária com parcelas e imagens.</translation>
    </message>
    <message>
        <location filename="../plugin/widgets/date_box.py" line="27" />
        <location filename="../plugin/processing/analyse.py" line="159" />
        <source>YYYY-MM-DD</source>
        <translation>AAAA-MM-DD</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="163" />
        <source>A file on this computer.</source>
        <translation>Um arquivo neste computador.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="165" />
        <source>Multispectral bands</source>
        <translation>Bandas multiespectrais</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="166" />
        <source>If the file does not name them, their order, such as red, green, blue, nir.</source>
        <translation>Se o arquivo não as nomeia, a ordem delas, como red, green, blue, nir.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="169" />
        <source>Stage</source>
        <translation>Estádio</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="173" />
        <source>Without it, one flight's yellowing is mapped as of unknown cause.</source>
        <translation>Sem ele, o amarelecimento de um voo único é mapeado como de causa desconhecida.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="184" />
        <source>Choose the layer of plots.</source>
        <translation>Escolha a camada de parcelas.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="206" />
        <source>Enter the date of the flight, such as 2021-07-20.</source>
        <translation>Informe a data do voo, como 2021-07-20.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="222" />
        <source>Crop health, lodging and yield</source>
        <translation>Sanidade, acamamento e produtividade</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="225" />
        <source>Maps crop health, grades lodging, ranks yield and measures the traits of each plot.
Give a study file, or the plots and the images of one flight.
With the bundled models, health classes are visible symptoms and no diagnosis, lodging needs DSMs, and yield is a ranking within the trial. Your own models give your own classes, scale and unit.</source>
        <translation>Mapeia a sanidade da cultura, atribui graus de acamamento, classifica a produtividade e mede as características de cada parcela.
Informe um arquivo de estudo, ou as parcelas e as imagens de um voo.
Com os modelos incluídos, as classes de sanidade são sintomas visíveis, e não um diagnóstico, o acamamento exige MDS e a produtividade é um ranking dentro do ensaio. Seus próprios modelos dão as suas classes, escala e unidade.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="235" />
        <source>Your health model</source>
        <translation>Seu modelo de sanidade</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="235" />
        <source>Your lodging model</source>
        <translation>Seu modelo de acamamento</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="235" />
        <source>Your yield model</source>
        <translation>Seu modelo de produtividade</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="238" />
        <source>From the algorithm Train a model.</source>
        <translation>Do algoritmo “Treinar um modelo”.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="242" />
        <source>Health classes of the last flight</source>
        <translation>Classes de sanidade do último voo</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="243" />
        <source>Health index of the last flight</source>
        <translation>Índice de sanidade do último voo</translation>
    </message>
    <message>
        <location filename="../plugin/processing/grid.py" line="30" />
        <source>Lays out and numbers the plots of a trial from its four outer corners. Start at the first plot, go along the first range, and on around the trial.
Alleys and the buffer are in metres on the ground, whatever the CRS.</source>
        <translation>Traça e numera as parcelas de um ensaio a partir dos seus quatro cantos externos. Comece na primeira parcela, siga pela primeira faixa e continue ao redor do ensaio.
Os corredores e o recuo são em metros no terreno, qualquer que seja o SRC.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/grid.py" line="38" />
        <source>At the first plot.</source>
        <translation>Na primeira parcela.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/grid.py" line="39" />
        <source>At the other end of the first range.</source>
        <translation>Na outra ponta da primeira faixa.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/grid.py" line="40" />
        <source>Opposite corner 1.</source>
        <translation>Oposto ao canto 1.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/grid.py" line="41" />
        <source>At the start of the last range.</source>
        <translation>No início da última faixa.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/grid.py" line="45" />
        <source>Corner {}</source>
        <translation>Canto {}</translation>
    </message>
    <message>
        <location filename="../plugin/processing/grid.py" line="55" />
        <source>The plots in each range, from corner 1 to 2.</source>
        <translation>As parcelas em cada faixa, do canto 1 ao 2.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/grid.py" line="57" />
        <source>From corner 1 to corner 4.</source>
        <translation>Do canto 1 ao canto 4.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/grid.py" line="60" />
        <source>Alley between rows (m)</source>
        <translation>Espaço entre as linhas de parcelas (m)</translation>
    </message>
    <message>
        <location filename="../plugin/processing/grid.py" line="70" />
        <location filename="../plugin/processing/grid.py" line="63" />
        <source>Left out of the plots.</source>
        <translation>Fica fora das parcelas.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/grid.py" line="67" />
        <source>Alley between ranges (m)</source>
        <translation>Corredor entre faixas (m)</translation>
    </message>
    <message>
        <location filename="../plugin/processing/grid.py" line="74" />
        <source>Inward buffer (m)</source>
        <translation>Recuo interno (m)</translation>
    </message>
    <message>
        <location filename="../plugin/processing/grid.py" line="77" />
        <source>Cut from every side of each plot.</source>
        <translation>Descontado de todos os lados de cada parcela.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/grid.py" line="86" />
        <source>CRS of the grid</source>
        <translation>SRC da grade</translation>
    </message>
    <message>
        <location filename="../plugin/processing/grid.py" line="87" />
        <source>By default that of corner 1. Corners without a CRS are taken to be in it.</source>
        <translation>Por padrão, o do canto 1. Cantos sem SRC são considerados nele.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/grid.py" line="92" />
        <source>The plots, with their ids, rows and ranges.</source>
        <translation>As parcelas, com seus IDs, linhas e faixas.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/grid.py" line="97" />
        <source>Number back and forth.</source>
        <translation>Numera em vaivém.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/grid.py" line="98" />
        <source>Number in hundreds</source>
        <translation>Numerar por centenas</translation>
    </message>
    <message>
        <location filename="../plugin/processing/grid.py" line="98" />
        <source>101, 102, then 201, 202.</source>
        <translation>101, 102, depois 201, 202.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/grid.py" line="103" />
        <source>Number along</source>
        <translation>Sentido da numeração</translation>
    </message>
    <message>
        <location filename="../plugin/processing/grid.py" line="106" />
        <source>What the numbers follow.</source>
        <translation>O que a numeração segue.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/grid.py" line="107" />
        <source>First number</source>
        <translation>Primeiro número</translation>
    </message>
    <message>
        <location filename="../plugin/processing/grid.py" line="108" />
        <source>The number of the first plot.</source>
        <translation>O número da primeira parcela.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/grid.py" line="118" />
        <source>The corners have no CRS. Choose the CRS of the grid.</source>
        <translation>Os cantos não têm SRC. Escolha o SRC da grade.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/report.py" line="26" />
        <source>Trial or regional report</source>
        <translation>Relatório do ensaio ou regional</translation>
    </message>
    <message>
        <location filename="../plugin/processing/report.py" line="29" />
        <source>Writes one page for the browser or the printer from the results of one or more runs, with an Excel workbook beside it.
With a layer of districts the report is regional, with hectares, health and yield in each district.</source>
        <translation>Gera uma página para o navegador ou a impressora com os resultados de uma ou mais execuções, acompanhada de um arquivo Excel.
Com uma camada de regiões, o relatório é regional, com hectares, sanidade e produtividade de cada região.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/report.py" line="39" />
        <source>The folder that a run wrote.</source>
        <translation>A pasta gravada por uma execução.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/report.py" line="44" />
        <source>More results</source>
        <translation>Mais resultados</translation>
    </message>
    <message>
        <location filename="../plugin/processing/report.py" line="46" />
        <source>Other results folders, or the run.json in each.</source>
        <translation>Outras pastas de resultados, ou o run.json de cada uma.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/report.py" line="51" />
        <source>Districts</source>
        <translation>Regiões</translation>
    </message>
    <message>
        <location filename="../plugin/processing/report.py" line="53" />
        <source>With districts, the report is regional.</source>
        <translation>Com regiões, o relatório é regional.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/report.py" line="57" />
        <source>Districts' names</source>
        <translation>Nomes das regiões</translation>
    </message>
    <message>
        <location filename="../plugin/processing/report.py" line="59" />
        <source>The column with the districts' names.</source>
        <translation>A coluna com os nomes das regiões.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/report.py" line="63" />
        <source>For a regional report, the districts and their atlas layout.</source>
        <translation>Em um relatório regional, as regiões e o layout do seu atlas.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/report.py" line="66" />
        <source>Report</source>
        <translation>Relatório</translation>
    </message>
    <message>
        <location filename="../plugin/processing/report.py" line="67" />
        <source>Its tables are written beside it.</source>
        <translation>As tabelas são gravadas junto a ele.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/report.py" line="93" />
        <location filename="../plugin/processing/report.py" line="69" />
        <source>Table of districts</source>
        <translation>Tabela de regiões</translation>
    </message>
    <message>
        <location filename="../plugin/processing/report.py" line="84" />
        <source>Choose the column with the districts' names.</source>
        <translation>Escolha a coluna com os nomes das regiões.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/sources.py" line="25" />
        <source>{} has no features. Check its filter and its selection.</source>
        <translation>{} não tem feições. Verifique o filtro e a seleção.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/sources.py" line="36" />
        <source>{} could not be copied: {}</source>
        <translation>Não foi possível copiar {}: {}</translation>
    </message>
    <message>
        <location filename="../plugin/processing/sources.py" line="43" />
        <source>{} is not a file, or has another CRS than its file. Export it as a GeoTIFF.</source>
        <translation>{} não é um arquivo ou tem um SRC diferente do que consta no arquivo. Exporte como GeoTIFF.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/train.py" line="30" />
        <source>Train a model</source>
        <translation>Treinar um modelo</translation>
    </message>
    <message>
        <location filename="../plugin/processing/train.py" line="33" />
        <source>Fits a model of health, lodging or yield on the plots that have a value in a column of the field book or the plot layer, and validates it on plots that were held out. A blank is unknown.
Give the model to the algorithm Crop health, lodging and yield.</source>
        <translation>Ajusta um modelo de sanidade, acamamento ou produtividade com as parcelas que têm valor em uma coluna do caderno de campo ou da camada de parcelas, e o valida em parcelas deixadas fora do ajuste. Em branco significa desconhecido.
Use o modelo no algoritmo “Sanidade, acamamento e produtividade”.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/train.py" line="41" />
        <source>Task</source>
        <translation>Tarefa</translation>
    </message>
    <message>
        <location filename="../plugin/processing/train.py" line="44" />
        <source>What the model is to predict.</source>
        <translation>O que o modelo deve prever.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/train.py" line="51" />
        <source>More studies</source>
        <translation>Mais estudos</translation>
    </message>
    <message>
        <location filename="../plugin/processing/train.py" line="53" />
        <source>Other sites or seasons with the same column.</source>
        <translation>Outros locais ou safras com a mesma coluna.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/train.py" line="56" />
        <source>Column</source>
        <translation>Coluna</translation>
    </message>
    <message>
        <location filename="../plugin/processing/train.py" line="56" />
        <source>The scores, yields or the polygons' classes.</source>
        <translation>As notas, as produtividades ou as classes dos polígonos.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/train.py" line="57" />
        <source>Unit</source>
        <translation>Unidade</translation>
    </message>
    <message>
        <location filename="../plugin/processing/train.py" line="57" />
        <source>Of the column, for labels. Nothing is converted.</source>
        <translation>Da coluna, para os rótulos. Nada é convertido.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/train.py" line="58" />
        <source>Lodging scale</source>
        <translation>Escala de acamamento</translation>
    </message>
    <message>
        <location filename="../plugin/processing/train.py" line="58" />
        <source>Such as 1-5, 0-9 or percent.</source>
        <translation>Por exemplo, 1-5, 0-9 ou percent (porcentagem).</translation>
    </message>
    <message>
        <location filename="../plugin/processing/train.py" line="61" />
        <source>Method</source>
        <translation>Método</translation>
    </message>
    <message>
        <location filename="../plugin/processing/train.py" line="62" />
        <source>Such as ridge or stgcn. By default, all methods are weighed.</source>
        <translation>Por exemplo, ridge ou stgcn. Por padrão, todos os métodos são ponderados.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/train.py" line="70" />
        <source>Health labels</source>
        <translation>Rótulos de sanidade</translation>
    </message>
    <message>
        <location filename="../plugin/processing/train.py" line="71" />
        <source>A file of polygons or a mask, in place of plot scores.</source>
        <translation>Um arquivo de polígonos ou uma máscara, no lugar das notas das parcelas.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/train.py" line="73" />
        <source>Model to build on</source>
        <translation>Modelo de base</translation>
    </message>
    <message>
        <location filename="../plugin/processing/train.py" line="74" />
        <source>A model of yours whose results this one uses.</source>
        <translation>Um modelo seu cujos resultados este utiliza.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/train.py" line="77" />
        <source>Effort</source>
        <translation>Esforço</translation>
    </message>
    <message>
        <location filename="../plugin/processing/train.py" line="78" />
        <source>The share of the usual number of training steps.</source>
        <translation>A fração do número habitual de passos de treinamento.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/train.py" line="83" />
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <location filename="../plugin/processing/train.py" line="84" />
        <source>For lodging and yield, a page with the validation is written beside it.</source>
        <translation>Para acamamento e produtividade, uma página com a validação é gravada junto a ele.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/train.py" line="86" />
        <source>Validation</source>
        <translation>Validação</translation>
    </message>
    <message>
        <location filename="../plugin/processing/train.py" line="95" />
        <source>Install the engine with the packages for calibration, in the dock's Settings.</source>
        <translation>Instale o motor com os pacotes de calibração, na aba Configurações do painel.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/train.py" line="110" />
        <source>Choose the task: health, lodging or yield.</source>
        <translation>Escolha a tarefa: health (sanidade), lodging (acamamento) ou yield (produtividade).</translation>
    </message>
    <message>
        <location filename="../plugin/processing/train.py" line="112" />
        <source>Enter the column that holds the scores or yields.</source>
        <translation>Informe a coluna que contém as notas ou as produtividades.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/train.py" line="119" />
        <source>{} does not apply to {}. Leave it empty.</source>
        <translation>“{}” não se aplica a {}. Deixe em branco.</translation>
    </message>
    <message>
        <location filename="../plugin/regions/atlas.py" line="56" />
        <source>Crop report, as seen {}</source>
        <translation>Relatório das culturas, observação: {}</translation>
    </message>
    <message>
        <location filename="../plugin/regions/atlas.py" line="60" />
        <source>No field was seen</source>
        <translation>Nenhum talhão foi observado</translation>
    </message>
    <message>
        <location filename="../plugin/regions/atlas.py" line="78" />
        <source>Largest crops</source>
        <translation>Culturas de maior área</translation>
    </message>
    <message>
        <location filename="../plugin/regions/atlas.py" line="92" />
        <source>First fields to visit</source>
        <translation>Talhões a visitar primeiro</translation>
    </message>
    <message>
        <location filename="../plugin/regions/atlas.py" line="109" />
        <source>Symptoms are no diagnosis, vigour is against the median field of the same crop, and yield is predicted. A dash means no evidence. The report's workbook has all crops and fields.</source>
        <translation>Sintomas não são diagnóstico, o vigor é relativo ao talhão mediano da mesma cultura e a produtividade é prevista. Um traço indica falta de evidência. O Excel do relatório traz todas as culturas e talhões.</translation>
    </message>
    <message>
        <location filename="../plugin/regions/atlas.py" line="162" />
        <source>N ↑</source>
        <translation>N ↑</translation>
    </message>
    <message>
        <location filename="../plugin/regions/atlas.py" line="188" />
        <source>{} could not be written: {}. Close it, or choose another folder.</source>
        <translation>Não foi possível gravar {}: {}. Feche o arquivo ou escolha outra pasta.</translation>
    </message>
    <message>
        <location filename="../plugin/regions/atlas_texts.py" line="17" />
        <source>Observed</source>
        <translation>Observado</translation>
    </message>
    <message>
        <location filename="../plugin/regions/atlas_texts.py" line="53" />
        <location filename="../plugin/regions/atlas_texts.py" line="18" />
        <source>Assessed</source>
        <translation>Avaliado</translation>
    </message>
    <message>
        <location filename="../plugin/regions/layers.py" line="103" />
        <location filename="../plugin/regions/atlas_texts.py" line="19" />
        <source>Not assessed</source>
        <translation>Não avaliado</translation>
    </message>
    <message>
        <location filename="../plugin/regions/layers.py" line="125" />
        <location filename="../plugin/regions/atlas_texts.py" line="27" />
        <source>Weak vigour</source>
        <translation>Vigor baixo</translation>
    </message>
    <message>
        <location filename="../plugin/regions/atlas_texts.py" line="28" />
        <source>Poor vigour</source>
        <translation>Vigor muito baixo</translation>
    </message>
    <message>
        <location filename="../plugin/regions/atlas_texts.py" line="29" />
        <source>Lodged</source>
        <translation>Acamado</translation>
    </message>
    <message>
        <location filename="../plugin/regions/atlas_texts.py" line="30" />
        <source>Graded as lodged</source>
        <translation>Classificado como acamado</translation>
    </message>
    <message>
        <location filename="../plugin/regions/atlas_texts.py" line="31" />
        <source>To visit</source>
        <translation>A visitar</translation>
    </message>
    <message>
        <location filename="../plugin/regions/atlas_texts.py" line="45" />
        <source>Fields to visit</source>
        <translation>Talhões a visitar</translation>
    </message>
    <message>
        <location filename="../plugin/regions/atlas_texts.py" line="80" />
        <location filename="../plugin/regions/atlas_texts.py" line="51" />
        <source>Crop</source>
        <translation>Cultura</translation>
    </message>
    <message>
        <location filename="../plugin/regions/atlas_texts.py" line="81" />
        <location filename="../plugin/regions/atlas_texts.py" line="52" />
        <source>ha</source>
        <translation>ha</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/plot_summary.py" line="22" />
        <location filename="../plugin/regions/atlas_texts.py" line="54" />
        <source>Health</source>
        <translation>Sanidade</translation>
    </message>
    <message>
        <location filename="../plugin/regions/atlas_texts.py" line="55" />
        <source>Change</source>
        <translation>Variação</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/plot_summary.py" line="20" />
        <location filename="../plugin/regions/atlas_texts.py" line="58" />
        <source>Yield</source>
        <translation>Produtividade</translation>
    </message>
    <message>
        <location filename="../plugin/regions/atlas_texts.py" line="64" />
        <source>Production</source>
        <translation>Produção</translation>
    </message>
    <message>
        <location filename="../plugin/regions/atlas_texts.py" line="79" />
        <source>Study</source>
        <translation>Estudo</translation>
    </message>
    <message>
        <location filename="../plugin/regions/atlas_texts.py" line="82" />
        <source>Reasons</source>
        <translation>Motivos</translation>
    </message>
    <message>
        <location filename="../plugin/regions/layers.py" line="57" />
        <source>{} is missing or damaged. Write the regional report again.</source>
        <translation>{} não existe ou está danificado. Gere o relatório regional novamente.</translation>
    </message>
    <message>
        <location filename="../plugin/regions/layers.py" line="63" />
        <source>{} is from a later PlotSight. Upgrade the plugin.</source>
        <translation>{} é de um PlotSight mais recente. Atualize o complemento.</translation>
    </message>
    <message>
        <location filename="../plugin/regions/layers.py" line="65" />
        <source>Districts (share of the area to visit)</source>
        <translation>Regiões (fração da área a visitar)</translation>
    </message>
    <message>
        <location filename="../plugin/regions/layers.py" line="66" />
        <source>District borders</source>
        <translation>Limites das regiões</translation>
    </message>
    <message>
        <location filename="../plugin/regions/layers.py" line="68" />
        <source>Crops by district</source>
        <translation>Culturas por região</translation>
    </message>
    <message>
        <location filename="../plugin/regions/layers.py" line="111" />
        <source>District</source>
        <translation>Região</translation>
    </message>
    <message>
        <location filename="../plugin/regions/layers.py" line="116" />
        <source>Its neighbours, in the atlas</source>
        <translation>Regiões vizinhas, no atlas</translation>
    </message>
    <message>
        <location filename="../plugin/regions/layers.py" line="124" />
        <source>Needs a visit</source>
        <translation>Requer visita</translation>
    </message>
    <message>
        <location filename="../plugin/regions/layers.py" line="126" />
        <source>No finding</source>
        <translation>Nada constatado</translation>
    </message>
    <message>
        <location filename="../plugin/regions/layers.py" line="127" />
        <source>Bare</source>
        <translation>Solo exposto</translation>
    </message>
    <message>
        <location filename="../plugin/regions/layers.py" line="128" />
        <source>Cloud or no data</source>
        <translation>Nuvem ou sem dados</translation>
    </message>
    <message>
        <location filename="../plugin/regions/layers.py" line="129" />
        <source>Not assessed, other</source>
        <translation>Não avaliado, outros</translation>
    </message>
    <message>
        <location filename="../plugin/regions/project.py" line="24" />
        <source>Regional report: {}</source>
        <translation>Relatório regional: {}</translation>
    </message>
    <message>
        <location filename="../plugin/study/images.py" line="24" />
        <source>RGB</source>
        <translation>RGB</translation>
    </message>
    <message>
        <location filename="../plugin/study/images.py" line="25" />
        <source>Multispectral</source>
        <translation>Multiespectral</translation>
    </message>
    <message>
        <location filename="../plugin/study/images.py" line="26" />
        <source>Hyperspectral</source>
        <translation>Hiperespectral</translation>
    </message>
    <message>
        <location filename="../plugin/study/images.py" line="27" />
        <source>Thermal</source>
        <translation>Termal</translation>
    </message>
    <message>
        <location filename="../plugin/study/images.py" line="28" />
        <source>Surface (DSM)</source>
        <translation>Superfície (MDS)</translation>
    </message>
    <message>
        <location filename="../plugin/study/images.py" line="29" />
        <source>Terrain (DTM)</source>
        <translation>Terreno (MDT)</translation>
    </message>
    <message>
        <location filename="../plugin/study/images.py" line="31" />
        <source>Not used</source>
        <translation>Não usado</translation>
    </message>
    <message>
        <location filename="../plugin/study/images.py" line="79" />
        <source>The date of {} is not certain. Double-click it and choose.</source>
        <translation>A data de {} é incerta. Clique duas vezes na imagem e escolha.</translation>
    </message>
    <message>
        <location filename="../plugin/study/images.py" line="82" />
        <source>{} has no date. Double-click it and set one.</source>
        <translation>{} não tem data. Clique duas vezes na imagem e defina uma.</translation>
    </message>
    <message>
        <location filename="../plugin/study/images.py" line="85" />
        <source>{} and {} have the same date and sensor. Remove one, or correct it.</source>
        <translation>{} e {} têm a mesma data e o mesmo sensor. Remova ou corrija uma das imagens.</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/chart.py" line="41" />
        <source>The band holds the middle 80% of the plots in this plot's group.</source>
        <translation>A área sombreada abrange os 80% centrais das parcelas do grupo desta parcela.</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/chart.py" line="139" />
        <source>This plot</source>
        <translation>Esta parcela</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/chart.py" line="142" />
        <source>Median</source>
        <translation>Mediana</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/chart.py" line="143" />
        <source>80% of plots</source>
        <translation>80% das parcelas</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/controls.py" line="38" />
        <source>false colour</source>
        <translation>falsa cor</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/controls.py" line="39" />
        <source>grey</source>
        <translation>cinza</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/controls.py" line="40" />
        <source>thermal</source>
        <translation>termal</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/controls.py" line="41" />
        <source>height</source>
        <translation>altura</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/date_stepper.py" line="30" />
        <source>No health map</source>
        <translation>Sem mapa de sanidade</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/date_stepper.py" line="30" />
        <source>Which map to show.</source>
        <translation>Qual mapa mostrar.</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/date_stepper.py" line="33" />
        <source>The flight to show. The up and down keys step too.</source>
        <translation>O voo a mostrar. As setas para cima e para baixo também o trocam.</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/date_stepper.py" line="36" />
        <source>This map is no longer in the project.</source>
        <translation>Este mapa não está mais no projeto.</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/date_stepper.py" line="38" />
        <source>Earlier flight</source>
        <translation>Voo anterior</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/date_stepper.py" line="39" />
        <source>Later flight</source>
        <translation>Próximo voo</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/image_strip.py" line="50" />
        <source>not seen</source>
        <translation>sem imagem</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/inspector.py" line="51" />
        <source>Click a plot</source>
        <translation>Escolher parcela</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/inspector.py" line="51" />
        <source>Then click plots on the map.</source>
        <translation>Depois, clique nas parcelas no mapa.</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/inspector.py" line="55" />
        <source>Type a plot's id, and press Enter.</source>
        <translation>Digite o ID de uma parcela e pressione Enter.</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/inspector.py" line="56" />
        <source>Previous plot</source>
        <translation>Parcela anterior</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/inspector.py" line="57" />
        <source>Next plot</source>
        <translation>Próxima parcela</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/inspector.py" line="61" />
        <source>The trait that the chart shows.</source>
        <translation>A característica mostrada no gráfico.</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/inspector.py" line="63" />
        <source>This plot's results, and your own columns.</source>
        <translation>Os resultados desta parcela e as suas próprias colunas.</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/inspector.py" line="93" />
        <source>Press “Click a plot”, and click one on the map.</source>
        <translation>Pressione “Escolher parcela” e clique em uma no mapa.</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/inspector.py" line="203" />
        <source>No plot has the id {}.</source>
        <translation>Nenhuma parcela tem o ID {}.</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/plot_summary.py" line="19" />
        <source>Genotype</source>
        <translation>Genótipo</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/plot_summary.py" line="22" />
        <location filename="../plugin/viewing/plot_summary.py" line="21" />
        <location filename="../plugin/viewing/plot_summary.py" line="20" />
        <source>Not known</source>
        <translation>Não se sabe</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/plot_summary.py" line="21" />
        <source>Lodging</source>
        <translation>Acamamento</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/plot_summary.py" line="23" />
        <source>Flags</source>
        <translation>Alertas</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/plot_summary.py" line="28" />
        <source>Notes</source>
        <translation>Observações</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/plot_summary.py" line="75" />
        <location filename="../plugin/viewing/plot_summary.py" line="41" />
        <source>{}, predicted</source>
        <translation>{} (previsão)</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/plot_summary.py" line="44" />
        <source>90% interval: {} to {}</source>
        <translation>Intervalo de 90%: {} a {}</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/plot_summary.py" line="47" />
        <source>Index {}, rank {} of {}</source>
        <translation>Índice {}, posição {} de {}</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/plot_summary.py" line="57" />
        <source>upright</source>
        <translation>ereto</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/plot_summary.py" line="58" />
        <source>slight</source>
        <translation>leve</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/plot_summary.py" line="59" />
        <source>moderate</source>
        <translation>moderado</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/plot_summary.py" line="60" />
        <source>severe</source>
        <translation>severo</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/plot_summary.py" line="62" />
        <source>Grade {} ({}), from heights</source>
        <translation>Grau {} ({}), pelas alturas</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/plot_summary.py" line="63" />
        <source>Grade {} on your scale {}, predicted</source>
        <translation>Grau {} na sua escala {}, previsto</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/plot_summary.py" line="68" />
        <source>{} chance that you would agree</source>
        <translation>{} de chance de você concordar</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/plot_summary.py" line="78" />
        <source>Index {} on {}</source>
        <translation>Índice {} em {}</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/plot_summary.py" line="80" />
        <source>{} of the median plot</source>
        <translation>{} da parcela mediana</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/run_panel.py" line="41" />
        <location filename="../plugin/viewing/run_panel.py" line="27" />
        <source>Run a study first.</source>
        <translation>Execute primeiro um estudo.</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/run_panel.py" line="48" />
        <source>{}: holds no results. Run the study again.</source>
        <translation>{}: não contém resultados. Execute o estudo novamente.</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/run_panel.py" line="60" />
        <source>Opening the results…</source>
        <translation>Abrindo os resultados…</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/score_keys.py" line="40" />
        <source>Click here, then type the score of the outlined plot.</source>
        <translation>Clique aqui e digite a nota da parcela contornada.</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/score_keys.py" line="86" />
        <source>{}, then Enter</source>
        <translation>{}, depois Enter</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/score_keys.py" line="87" />
        <source>Click here to score</source>
        <translation>Clique aqui para avaliar</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/score_sheet.py" line="42" />
        <source>{}: {}. The score was not saved; close the file in other programs.</source>
        <translation>{}: {}. A nota não foi salva; feche o arquivo nos outros programas.</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/score_sheet.py" line="79" />
        <source>{}: is from a later PlotSight. Upgrade to score these plots.</source>
        <translation>{}: é de um PlotSight mais recente. Atualize para avaliar estas parcelas.</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/score_sheet.py" line="177" />
        <source>{}: save it as UTF-8 CSV, with plot_id and lodging_scored in its first row.</source>
        <translation>{}: salve como CSV UTF-8, com plot_id e lodging_scored na primeira linha.</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/scoring.py" line="30" />
        <source>Your scale, from upright to flat. It is fixed once a plot has a score.</source>
        <translation>Sua escala, de ereto a totalmente acamado. Fica fixa assim que uma parcela recebe nota.</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/scoring.py" line="35" />
        <source>The flight to look at. The left and right keys change it.</source>
        <translation>O voo a observar. As setas esquerda e direita o trocam.</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/scoring.py" line="41" />
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/scoring.py" line="41" />
        <source>Take back the last score or skip (Backspace).</source>
        <translation>Desfaz a última nota ou o último pulo (Backspace).</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/scoring.py" line="44" />
        <source>Skip</source>
        <translation>Pular</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/scoring.py" line="44" />
        <source>Leave this plot without a score (Space).</source>
        <translation>Deixa esta parcela sem nota (Space).</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/scoring.py" line="46" />
        <source>Type the score; higher is worse. Space skips, Backspace undoes, ← → change date.</source>
        <translation>Digite a nota; quanto maior, pior. Space pula, Backspace desfaz, ← → mudam a data.</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/scoring.py" line="50" />
        <source>Scale</source>
        <translation>Escala</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/scoring.py" line="106" />
        <source>Scoring needs imagery from before harvest.</source>
        <translation>A avaliação exige imagens anteriores à colheita.</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/scoring.py" line="118" />
        <source>These plots have moved since you scored them: {}. Check them in {}.</source>
        <translation>Estas parcelas mudaram de lugar desde que você as avaliou: {}. Confira-as em {}.</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/scoring.py" line="151" />
        <source>{} of {} scored</source>
        <translation>{} de {} avaliadas</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/scoring.py" line="166" />
        <source>No plot is left to score.</source>
        <translation>Não restam parcelas para avaliar.</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/scoring.py" line="184" />
        <location filename="../plugin/viewing/scoring.py" line="170" />
        <source>Plot {}</source>
        <translation>Parcela {}</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/scoring.py" line="182" />
        <source>This flight missed the plot.</source>
        <translation>Este voo não cobriu a parcela.</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/scoring.py" line="228" />
        <source>{} is not on the scale {}.</source>
        <translation>{} não está na escala {}.</translation>
    </message>
    <message>
        <location filename="../plugin/widgets/date_box.py" line="31" />
        <source>Pick the day in a calendar</source>
        <translation>Escolher o dia em um calendário</translation>
    </message>
    <message>
        <location filename="../plugin/widgets/date_box.py" line="43" />
        <source>{} is not a date with the year first. Type one such as 2021-07-20.</source>
        <translation>{} não é uma data com o ano primeiro. Digite uma como 2021-07-20.</translation>
    </message>
</context><context>
    <name>PlotsPage</name>
    <message>
        <location filename="../plugin/study/plots_page.py" line="39" />
        <source>The outlines of plots or fields. Its filter and unsaved edits count.</source>
        <translation>Os contornos das parcelas ou talhões. O filtro da camada e as edições não salvas são considerados.</translation>
    </message>
    <message>
        <location filename="../plugin/study/plots_page.py" line="42" />
        <source>Open a file of outlines</source>
        <translation>Abrir um arquivo de contornos</translation>
    </message>
    <message>
        <location filename="../plugin/study/plots_page.py" line="44" />
        <source>Only the selected plots</source>
        <translation>Só as parcelas selecionadas</translation>
    </message>
    <message>
        <location filename="../plugin/study/plots_page.py" line="46" />
        <source>Analyse just the plots that are selected on the map.</source>
        <translation>Analisa apenas as parcelas selecionadas no mapa.</translation>
    </message>
    <message>
        <location filename="../plugin/study/plots_page.py" line="49" />
        <source>A unique name for each plot. Without one, they are numbered.</source>
        <translation>Um nome único para cada parcela. Sem ele, elas são numeradas.</translation>
    </message>
    <message>
        <location filename="../plugin/study/plots_page.py" line="52" />
        <source>A trial or crop. Plots are compared only within a group.</source>
        <translation>Um ensaio ou cultura. As parcelas só são comparadas dentro de um grupo.</translation>
    </message>
    <message>
        <location filename="../plugin/study/plots_page.py" line="123" />
        <location filename="../plugin/study/plots_page.py" line="57" />
        <source>Outlines</source>
        <translation>Contornos</translation>
    </message>
    <message>
        <location filename="../plugin/study/plots_page.py" line="59" />
        <source>Plot id</source>
        <translation>ID da parcela</translation>
    </message>
    <message>
        <location filename="../plugin/study/plots_page.py" line="60" />
        <source>Group</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <location filename="../plugin/study/plots_page.py" line="61" />
        <source>Only rows</source>
        <translation>Só as linhas</translation>
    </message>
    <message>
        <location filename="../plugin/study/plots_page.py" line="63" />
        <source>No outlines yet? Draw them</source>
        <translation>Sem contornos? Desenhe-os</translation>
    </message>
    <message>
        <location filename="../plugin/study/plots_page.py" line="66" />
        <source>Field book (optional)</source>
        <translation>Caderno de campo (opcional)</translation>
    </message>
    <message>
        <location filename="../plugin/study/plots_page.py" line="115" />
        <source>{} holds no polygons. Choose a file of plot outlines.</source>
        <translation>{} não contém polígonos. Escolha um arquivo de contornos de parcelas.</translation>
    </message>
    <message>
        <location filename="../plugin/study/plots_page.py" line="124" />
        <source>Plot outlines</source>
        <translation>Contornos das parcelas</translation>
    </message>
</context><context>
    <name>ReportForm</name>
    <message>
        <location filename="../plugin/dock/report_form.py" line="39" />
        <source>Runs of other sites or fields, to report on together.</source>
        <translation>Execuções de outros locais ou talhões, para incluir no mesmo relatório.</translation>
    </message>
    <message>
        <location filename="../plugin/dock/report_form.py" line="41" />
        <source>No other run</source>
        <translation>Nenhuma outra execução</translation>
    </message>
    <message>
        <location filename="../plugin/dock/report_form.py" line="43" />
        <source>With districts, the report is regional: hectares and health in each.</source>
        <translation>Com regiões, o relatório é regional: hectares e sanidade de cada uma.</translation>
    </message>
    <message>
        <location filename="../plugin/dock/report_form.py" line="45" />
        <source>The column with the districts' names.</source>
        <translation>A coluna com os nomes das regiões.</translation>
    </message>
    <message>
        <location filename="../plugin/dock/report_form.py" line="47" />
        <source>What genotypes are ranked on. By default, yield.</source>
        <translation>O critério de classificação dos genótipos. Por padrão, a produtividade.</translation>
    </message>
    <message>
        <location filename="../plugin/dock/report_form.py" line="49" />
        <source>Lowest first</source>
        <translation>Menor primeiro</translation>
    </message>
    <message>
        <location filename="../plugin/dock/report_form.py" line="50" />
        <source>For a trait such as lodging or disease.</source>
        <translation>Para uma característica como acamamento ou doença.</translation>
    </message>
    <message>
        <location filename="../plugin/dock/report_form.py" line="55" />
        <source>Your notes of maturity, to adjust for. By default they are found by name.</source>
        <translation>Suas observações de maturidade, para corrigir esse efeito. Por padrão, são encontradas pelo nome.</translation>
    </message>
    <message>
        <location filename="../plugin/dock/report_form.py" line="59" />
        <source>One page for the browser or the printer, with an Excel workbook beside it.</source>
        <translation>Uma página para o navegador ou a impressora, acompanhada de um arquivo Excel.</translation>
    </message>
    <message>
        <location filename="../plugin/dock/report_form.py" line="63" />
        <source>Atlas as PDF</source>
        <translation>Atlas em PDF</translation>
    </message>
    <message>
        <location filename="../plugin/dock/report_form.py" line="64" />
        <source>Export a page for each district. To change them, see Project &gt; Layouts.</source>
        <translation>Exporta uma página por região. Para alterá-las, veja Projeto &gt; Layouts.</translation>
    </message>
    <message>
        <location filename="../plugin/dock/report_form.py" line="69" />
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <location filename="../plugin/dock/report_form.py" line="70" />
        <source>Open the last report.</source>
        <translation>Abre o último relatório.</translation>
    </message>
    <message>
        <location filename="../plugin/dock/report_form.py" line="74" />
        <source>Show files</source>
        <translation>Ver arquivos</translation>
    </message>
    <message>
        <location filename="../plugin/dock/report_form.py" line="75" />
        <source>Show the last report's folder, with its Excel workbook.</source>
        <translation>Mostra a pasta do último relatório, com seu arquivo Excel.</translation>
    </message>
    <message>
        <location filename="../plugin/dock/report_form.py" line="82" />
        <source>Together with</source>
        <translation>Junto com</translation>
    </message>
    <message>
        <location filename="../plugin/dock/report_form.py" line="83" />
        <source>Rank on</source>
        <translation>Ordenar por</translation>
    </message>
    <message>
        <location filename="../plugin/dock/report_form.py" line="84" />
        <source>Maturity</source>
        <translation>Maturidade</translation>
    </message>
    <message>
        <location filename="../plugin/dock/report_form.py" line="85" />
        <source>Districts</source>
        <translation>Regiões</translation>
    </message>
    <message>
        <location filename="../plugin/dock/report_form.py" line="86" />
        <source>Their names</source>
        <translation>Nomes</translation>
    </message>
    <message>
        <location filename="../plugin/dock/report_form.py" line="144" />
        <source>Write the trial report</source>
        <translation>Gerar relatório do ensaio</translation>
    </message>
    <message>
        <location filename="../plugin/dock/report_form.py" line="145" />
        <source>Write the regional report</source>
        <translation>Gerar relatório regional</translation>
    </message>
    <message>
        <location filename="../plugin/dock/report_form.py" line="152" />
        <source>Choose the column with the districts' names.</source>
        <translation>Escolha a coluna com os nomes das regiões.</translation>
    </message>
    <message>
        <location filename="../plugin/dock/report_form.py" line="183" />
        <source>The report is written, and opens in your browser.</source>
        <translation>O relatório foi gerado e abrirá no seu navegador.</translation>
    </message>
    <message>
        <location filename="../plugin/dock/report_form.py" line="190" />
        <source>The atlas was removed or renamed. Write the report again.</source>
        <translation>O atlas foi removido ou renomeado. Gere o relatório novamente.</translation>
    </message>
    <message>
        <location filename="../plugin/dock/report_form.py" line="192" />
        <source>Drawing the atlas</source>
        <translation>Desenhando o atlas</translation>
    </message>
    <message>
        <location filename="../plugin/dock/report_form.py" line="192" />
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context><context>
    <name>ResultsPage</name>
    <message>
        <location filename="../plugin/dock/results_page.py" line="45" />
        <source>What the engine noticed in your data.</source>
        <translation>O que o motor notou nos seus dados.</translation>
    </message>
    <message>
        <location filename="../plugin/dock/results_page.py" line="49" />
        <source>One plot</source>
        <translation>Parcela</translation>
    </message>
    <message>
        <location filename="../plugin/dock/results_page.py" line="50" />
        <source>Report</source>
        <translation>Relatório</translation>
    </message>
    <message>
        <location filename="../plugin/dock/results_page.py" line="51" />
        <source>Zones</source>
        <translation>Zonas</translation>
    </message>
    <message>
        <location filename="../plugin/dock/results_page.py" line="59" />
        <source>Add the results of an earlier run to the map</source>
        <translation>Adicionar ao mapa os resultados de uma execução anterior</translation>
    </message>
    <message>
        <location filename="../plugin/dock/results_page.py" line="64" />
        <source>Show this run's folder, with its tables for Excel</source>
        <translation>Mostrar a pasta desta execução, com as tabelas para o Excel</translation>
    </message>
    <message>
        <location filename="../plugin/dock/results_page.py" line="68" />
        <source>There are no results yet. Add flights and plots, and press Run.</source>
        <translation>Ainda não há resultados. Adicione voos e parcelas e clique em Executar.</translation>
    </message>
    <message>
        <location filename="../plugin/dock/results_page.py" line="94" />
        <source>Plots analysed: {}, on the {}.</source>
        <translation>Parcelas analisadas: {}, na {}.</translation>
    </message>
    <message>
        <location filename="../plugin/dock/results_page.py" line="96" />
        <source>See the warnings under Results.</source>
        <translation>Veja os avisos na aba Resultados.</translation>
    </message>
    <message>
        <location filename="../plugin/dock/results_page.py" line="106" />
        <source>{} holds no results. Choose a folder with a run.json in it.</source>
        <translation>{} não contém resultados. Escolha uma pasta que tenha um run.json.</translation>
    </message>
    <message>
        <location filename="../plugin/dock/results_page.py" line="109" />
        <source>{} is from a later PlotSight. Upgrade to open it.</source>
        <translation>{} é de um PlotSight mais recente. Atualize para abrir.</translation>
    </message>
    <message>
        <location filename="../plugin/dock/results_page.py" line="121" />
        <source>Folder of a run</source>
        <translation>Pasta de uma execução</translation>
    </message>
    <message>
        <location filename="../plugin/dock/results_page.py" line="133" />
        <source>Warnings ({})</source>
        <translation>Avisos ({})</translation>
    </message>
</context><context>
    <name>RowFilter</name>
    <message>
        <location filename="../plugin/study/row_filter.py" line="54" />
        <source>To keep one trial of several, the column that names it.</source>
        <translation>Para manter só um entre vários ensaios, a coluna que o identifica.</translation>
    </message>
    <message>
        <location filename="../plugin/study/row_filter.py" line="56" />
        <source>Only rows with this value count.</source>
        <translation>Só as linhas com este valor são consideradas.</translation>
    </message>
</context><context>
    <name>RunComboBox</name>
    <message>
        <location filename="../plugin/dock/run_list.py" line="42" />
        <source>The run to inspect, score and report on.</source>
        <translation>A execução a examinar, avaliar e usar no relatório.</translation>
    </message>
</context><context>
    <name>SettingsPage</name>
    <message>
        <location filename="../plugin/dock/settings_page.py" line="24" />
        <source>Beside the project</source>
        <translation>Junto ao projeto</translation>
    </message>
    <message>
        <location filename="../plugin/dock/settings_page.py" line="25" />
        <source>Each run, model and report gets a new folder in here. By default it is “PlotSight results” beside the project, or in your home folder.</source>
        <translation>Cada execução, modelo e relatório ganha uma nova pasta aqui. Por padrão, é “PlotSight results”, junto ao projeto ou na sua pasta pessoal.</translation>
    </message>
    <message>
        <location filename="../plugin/dock/settings_page.py" line="38" />
        <source>Folder</source>
        <translation>Pasta</translation>
    </message>
    <message>
        <location filename="../plugin/dock/settings_page.py" line="40" />
        <source>Engine</source>
        <translation>Motor</translation>
    </message>
    <message>
        <location filename="../plugin/dock/settings_page.py" line="41" />
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <location filename="../plugin/dock/settings_page.py" line="51" />
        <source>Choose a results folder under Settings, with its whole path.</source>
        <translation>Escolha uma pasta de resultados na aba Configurações, com o caminho completo.</translation>
    </message>
</context><context>
    <name>StudyForm</name>
    <message>
        <location filename="../plugin/study/study_form.py" line="55" />
        <source>Trait table</source>
        <translation>Tabela de características</translation>
    </message>
    <message>
        <location filename="../plugin/study/study_form.py" line="135" />
        <source>The study also uses {}.</source>
        <translation>O estudo também usa {}.</translation>
    </message>
    <message>
        <location filename="../plugin/study/study_form.py" line="155" />
        <source>There is no flight yet. Add a folder of mosaics.</source>
        <translation>Ainda não há voos. Adicione uma pasta de mosaicos.</translation>
    </message>
    <message>
        <location filename="../plugin/study/study_form.py" line="164" />
        <source>Choose the plots' outlines, or draw them.</source>
        <translation>Escolha os contornos das parcelas ou desenhe-os.</translation>
    </message>
    <message>
        <location filename="../plugin/study/study_form.py" line="168" />
        <source>No plot is selected. Select some, or analyse them all.</source>
        <translation>Nenhuma parcela está selecionada. Selecione algumas ou analise todas.</translation>
    </message>
    <message>
        <location filename="../plugin/study/study_form.py" line="170" />
        <source>The field book is joined by plot id. Choose the layer's id column.</source>
        <translation>O caderno de campo é unido pelo ID da parcela. Escolha a coluna de ID da camada.</translation>
    </message>
</context><context>
    <name>StudyMenu</name>
    <message>
        <location filename="../plugin/dock/study_menu.py" line="25" />
        <source>Study</source>
        <translation>Estudo</translation>
    </message>
    <message>
        <location filename="../plugin/dock/study_menu.py" line="27" />
        <source>Your flights and plots are saved with the QGIS project. A study file takes them to another project, or to the command line.</source>
        <translation>Seus voos e parcelas são salvos com o projeto do QGIS. Um arquivo de estudo os leva para outro projeto ou para a linha de comando.</translation>
    </message>
    <message>
        <location filename="../plugin/dock/study_menu.py" line="34" />
        <source>Open a study file…</source>
        <translation>Abrir arquivo de estudo…</translation>
    </message>
    <message>
        <location filename="../plugin/dock/study_menu.py" line="35" />
        <source>Save as a study file…</source>
        <translation>Salvar como arquivo de estudo…</translation>
    </message>
    <message>
        <location filename="../plugin/dock/study_menu.py" line="36" />
        <source>Start a new study</source>
        <translation>Iniciar novo estudo</translation>
    </message>
    <message>
        <location filename="../plugin/dock/study_menu.py" line="41" />
        <source>Clear the flights and plots that you have entered? No file is deleted.</source>
        <translation>Limpar os voos e as parcelas que você informou? Nenhum arquivo é excluído.</translation>
    </message>
    <message>
        <location filename="../plugin/dock/study_menu.py" line="54" />
        <source>The study is saved as {}.</source>
        <translation>O estudo foi salvo como {}.</translation>
    </message>
    <message>
        <location filename="../plugin/dock/study_menu.py" line="76" />
        <location filename="../plugin/dock/study_menu.py" line="64" />
        <source>Studies</source>
        <translation>Estudos</translation>
    </message>
    <message>
        <location filename="../plugin/dock/study_menu.py" line="67" />
        <source>Open a study</source>
        <translation>Abrir um estudo</translation>
    </message>
    <message>
        <location filename="../plugin/dock/study_menu.py" line="77" />
        <source>Save the study</source>
        <translation>Salvar o estudo</translation>
    </message>
    <message>
        <location filename="../plugin/dock/study_menu.py" line="84" />
        <source>{} exists. Pick it to replace it, or use another name.</source>
        <translation>{} já existe. Selecione-o para substituí-lo ou use outro nome.</translation>
    </message>
</context><context>
    <name>ValidationView</name>
    <message>
        <location filename="../plugin/dock/validation_view.py" line="17" />
        <source>Validation</source>
        <translation>Validação</translation>
    </message>
    <message>
        <location filename="../plugin/dock/validation_view.py" line="24" />
        <source>See the charts</source>
        <translation>Ver gráficos</translation>
    </message>
    <message>
        <location filename="../plugin/dock/validation_view.py" line="25" />
        <source>Open the whole validation in the browser.</source>
        <translation>Abre a validação completa no navegador.</translation>
    </message>
    <message>
        <location filename="../plugin/dock/validation_view.py" line="28" />
        <source>Apply the model</source>
        <translation>Aplicar modelo</translation>
    </message>
    <message>
        <location filename="../plugin/dock/validation_view.py" line="29" />
        <source>Run again with this model, and keep using it.</source>
        <translation>Executa de novo com este modelo e continua a usá-lo.</translation>
    </message>
</context></TS>
