<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es"><context>
    <name>BandCheck</name>
    <message>
        <location filename="../plugin/study/band_check.py" line="111" />
        <source>Fix…</source>
        <translation>Corregir…</translation>
    </message>
    <message>
        <location filename="../plugin/study/band_check.py" line="111" />
        <source>Change…</source>
        <translation>Cambiar…</translation>
    </message>
    <message>
        <location filename="../plugin/study/band_check.py" line="112" />
        <source>Set the band order, scale or unit of these images.</source>
        <translation>Defina el orden de las bandas, la escala o la unidad de estas imágenes.</translation>
    </message>
    <message>
        <location filename="../plugin/study/band_check.py" line="121" />
        <source>not checked yet</source>
        <translation>aún sin comprobar</translation>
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
        <translation>Ajusta un modelo y lo prueba en parcelas que no ha visto. Tarda unos minutos.</translation>
    </message>
    <message>
        <location filename="../plugin/dock/calibration_page.py" line="69" />
        <source>Models in use</source>
        <translation>Modelos en uso</translation>
    </message>
    <message>
        <location filename="../plugin/dock/calibration_page.py" line="73" />
        <source>Harvest or score 10 plots or more, and get the rest in your own scale.</source>
        <translation>Coseche o puntúe 10 parcelas o más y obtenga el resto en su propia escala.</translation>
    </message>
    <message>
        <location filename="../plugin/dock/calibration_page.py" line="149" />
        <source>No plot is scored yet. Score some under Score.</source>
        <translation>Aún no hay parcelas puntuadas. Puntúe algunas en la pestaña Puntuar.</translation>
    </message>
    <message>
        <location filename="../plugin/dock/calibration_page.py" line="153" />
        <source>There are no examples yet. Choose their layer, or draw some.</source>
        <translation>Aún no hay muestras. Elija su capa o dibuje algunas.</translation>
    </message>
    <message>
        <location filename="../plugin/dock/calibration_page.py" line="157" />
        <source>Choose the column of your notes. A field book can be added under Plots.</source>
        <translation>Elija la columna de sus observaciones. Puede añadir un libro de campo en la pestaña Parcelas.</translation>
    </message>
    <message>
        <location filename="../plugin/dock/calibration_page.py" line="177" />
        <source>The model is fitted. Read its validation under Calibrate, then apply it.</source>
        <translation>El modelo está ajustado. Lea su validación en la pestaña Calibrar y luego aplíquelo.</translation>
    </message>
    <message>
        <location filename="../plugin/dock/calibration_page.py" line="185" />
        <source>Calibrate lodging and yield again: they build on the health model.</source>
        <translation>Vuelva a calibrar el encamado y el rendimiento: se basan en el modelo de sanidad.</translation>
    </message>
    <message>
        <location filename="../plugin/dock/calibration_page.py" line="201" />
        <source>Draw two or more patches of each class; a right click ends one.</source>
        <translation>Dibuje dos o más áreas de cada clase; un clic derecho termina cada una.</translation>
    </message>
    <message>
        <location filename="../plugin/dock/calibration_page.py" line="206" />
        <source>Yield</source>
        <translation>Rendimiento</translation>
    </message>
    <message>
        <location filename="../plugin/dock/calibration_page.py" line="206" />
        <source>Lodging</source>
        <translation>Encamado</translation>
    </message>
    <message>
        <location filename="../plugin/dock/calibration_page.py" line="206" />
        <source>Health</source>
        <translation>Sanidad</translation>
    </message>
    <message>
        <location filename="../plugin/dock/calibration_page.py" line="207" />
        <source>What the model is to predict.</source>
        <translation>Lo que debe predecir el modelo.</translation>
    </message>
    <message>
        <location filename="../plugin/dock/calibration_page.py" line="209" />
        <source>Where your notes are.</source>
        <translation>Dónde están sus observaciones.</translation>
    </message>
    <message>
        <location filename="../plugin/dock/calibration_page.py" line="211" />
        <source>Patches that you drew, each with its class.</source>
        <translation>Áreas que dibujó, cada una con su clase.</translation>
    </message>
    <message>
        <location filename="../plugin/dock/calibration_page.py" line="215" />
        <source>Draw examples on a new layer</source>
        <translation>Dibujar muestras en una capa nueva</translation>
    </message>
    <message>
        <location filename="../plugin/dock/calibration_page.py" line="219" />
        <source>Your notes. A blank is unknown.</source>
        <translation>Sus observaciones. En blanco significa desconocido.</translation>
    </message>
    <message>
        <location filename="../plugin/dock/calibration_page.py" line="221" />
        <source>Such as t/ha</source>
        <translation>Por ejemplo, t/ha</translation>
    </message>
    <message>
        <location filename="../plugin/dock/calibration_page.py" line="222" />
        <source>The unit of your yields. Nothing is converted.</source>
        <translation>La unidad de sus rendimientos. No se convierte nada.</translation>
    </message>
    <message>
        <location filename="../plugin/dock/calibration_page.py" line="223" />
        <source>Tell from the scores</source>
        <translation>Deducir de las puntuaciones</translation>
    </message>
    <message>
        <location filename="../plugin/dock/calibration_page.py" line="224" />
        <source>Such as 1-9, 1/3/5/7 or percent. Higher is worse.</source>
        <translation>Por ejemplo, 1-9, 1/3/5/7 o percent (porcentaje). Cuanto más alto, peor.</translation>
    </message>
    <message>
        <location filename="../plugin/dock/calibration_page.py" line="225" />
        <source>The flight that your notes describe.</source>
        <translation>El vuelo que describen sus observaciones.</translation>
    </message>
    <message>
        <location filename="../plugin/dock/calibration_page.py" line="228" />
        <source>Predict</source>
        <translation>Predecir</translation>
    </message>
    <message>
        <location filename="../plugin/dock/calibration_page.py" line="229" />
        <source>From</source>
        <translation>Origen</translation>
    </message>
    <message>
        <location filename="../plugin/dock/calibration_page.py" line="230" />
        <source>Examples</source>
        <translation>Muestras</translation>
    </message>
    <message>
        <location filename="../plugin/dock/calibration_page.py" line="231" />
        <source>Column</source>
        <translation>Columna</translation>
    </message>
    <message>
        <location filename="../plugin/dock/calibration_page.py" line="232" />
        <source>Unit</source>
        <translation>Unidad</translation>
    </message>
    <message>
        <location filename="../plugin/dock/calibration_page.py" line="233" />
        <source>Scale</source>
        <translation>Escala</translation>
    </message>
    <message>
        <location filename="../plugin/dock/calibration_page.py" line="234" />
        <source>Flight</source>
        <translation>Vuelo</translation>
    </message>
    <message>
        <location filename="../plugin/dock/calibration_page.py" line="243" />
        <source>The field book or plot layer</source>
        <translation>Libro de campo o capa de parcelas</translation>
    </message>
    <message>
        <location filename="../plugin/dock/calibration_page.py" line="245" />
        <source>My scores under Score</source>
        <translation>Mis puntuaciones de Puntuar</translation>
    </message>
    <message>
        <location filename="../plugin/dock/calibration_page.py" line="247" />
        <source>Examples drawn on the map</source>
        <translation>Muestras dibujadas en el mapa</translation>
    </message>
    <message>
        <location filename="../plugin/dock/calibration_page.py" line="273" />
        <source>The last before ripening</source>
        <translation>El último antes de la maduración</translation>
    </message>
</context><context>
    <name>CommandRunner</name>
    <message>
        <location filename="../plugin/dock/command_runner.py" line="44" />
        <source>Hide this message</source>
        <translation>Ocultar este mensaje</translation>
    </message>
    <message>
        <location filename="../plugin/dock/command_runner.py" line="47" />
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <location filename="../plugin/dock/command_runner.py" line="47" />
        <source>Stop. Earlier results stay as they are.</source>
        <translation>Detiene la ejecución. Los resultados anteriores no cambian.</translation>
    </message>
    <message>
        <location filename="../plugin/dock/command_runner.py" line="75" />
        <source>{}: {}. Choose another folder, or close what has it open.</source>
        <translation>{}: {}. Elija otra carpeta o cierre el programa que la esté usando.</translation>
    </message>
    <message>
        <location filename="../plugin/dock/command_runner.py" line="112" />
        <source>Starting</source>
        <translation>Iniciando</translation>
    </message>
    <message>
        <location filename="../plugin/dock/command_runner.py" line="158" />
        <source>it was cancelled</source>
        <translation>se canceló la copia</translation>
    </message>
    <message>
        <location filename="../plugin/dock/command_runner.py" line="160" />
        <source>A layer could not be copied: {}. Try again.</source>
        <translation>No se pudo copiar una capa: {}. Vuelva a intentarlo.</translation>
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
        <translation>Vuelos</translation>
    </message>
    <message>
        <location filename="../plugin/dock/dock_widget.py" line="83" />
        <source>First, add your mosaics</source>
        <translation>Primero, añada sus mosaicos</translation>
    </message>
    <message>
        <location filename="../plugin/dock/dock_widget.py" line="86" />
        <source>Plots</source>
        <translation>Parcelas</translation>
    </message>
    <message>
        <location filename="../plugin/dock/dock_widget.py" line="87" />
        <source>Then choose or draw the plots, and run</source>
        <translation>Luego elija o dibuje las parcelas y ejecute</translation>
    </message>
    <message>
        <location filename="../plugin/dock/dock_widget.py" line="89" />
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <location filename="../plugin/dock/dock_widget.py" line="89" />
        <source>Inspect plots, and write a report</source>
        <translation>Examine las parcelas y genere un informe</translation>
    </message>
    <message>
        <location filename="../plugin/dock/dock_widget.py" line="90" />
        <source>Score</source>
        <translation>Puntuar</translation>
    </message>
    <message>
        <location filename="../plugin/dock/dock_widget.py" line="90" />
        <source>Score lodging on the plots' pictures</source>
        <translation>Puntúe el encamado en las fotos de las parcelas</translation>
    </message>
    <message>
        <location filename="../plugin/dock/dock_widget.py" line="91" />
        <source>Calibrate</source>
        <translation>Calibrar</translation>
    </message>
    <message>
        <location filename="../plugin/dock/dock_widget.py" line="91" />
        <source>Get results in your own scale</source>
        <translation>Obtenga resultados en su propia escala</translation>
    </message>
    <message>
        <location filename="../plugin/dock/dock_widget.py" line="92" />
        <source>Settings: the engine and the results folder</source>
        <translation>Configuración: el motor y la carpeta de resultados</translation>
    </message>
    <message>
        <location filename="../plugin/dock/dock_widget.py" line="106" />
        <source>Run</source>
        <translation>Ejecutar</translation>
    </message>
    <message>
        <location filename="../plugin/dock/dock_widget.py" line="107" />
        <source>Map health, lodging and yield for these plots.</source>
        <translation>Genera mapas de sanidad, encamado y rendimiento de estas parcelas.</translation>
    </message>
    <message>
        <location filename="../plugin/dock/dock_widget.py" line="112" />
        <source>Try the demo</source>
        <translation>Probar demo</translation>
    </message>
    <message>
        <location filename="../plugin/dock/dock_widget.py" line="113" />
        <source>Simulate a small wheat trial, and run it.</source>
        <translation>Simula un pequeño ensayo de trigo y lo analiza.</translation>
    </message>
    <message>
        <location filename="../plugin/dock/dock_widget.py" line="159" />
        <source>Calibration needs more packages. It starts once they are installed.</source>
        <translation>La calibración necesita más paquetes. Comenzará cuando estén instalados.</translation>
    </message>
    <message>
        <location filename="../plugin/dock/dock_widget.py" line="162" />
        <source>Install the engine first. PlotSight then goes on by itself.</source>
        <translation>Instale primero el motor. Después PlotSight continuará automáticamente.</translation>
    </message>
    <message>
        <location filename="../plugin/dock/dock_widget.py" line="172" />
        <source>The engine is ready.</source>
        <translation>El motor está listo.</translation>
    </message>
    <message>
        <location filename="../plugin/dock/dock_widget.py" line="191" />
        <source>PlotSight (reading files…)</source>
        <translation>PlotSight (leyendo archivos…)</translation>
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
        <translation>No se encontró ningún fallo.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="2" />
        <source>{study}: all its flights are after harvest. Add an earlier flight.</source>
        <comment>all_flights_after_harvest</comment>
        <translation>{study}: todos sus vuelos son posteriores a la cosecha. Añada un vuelo anterior.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="3" />
        <source>{path}: in column {column}, the separator in {value} could be a thousands or a decimal separator. Write numbers with a decimal point and no thousands separator.</source>
        <comment>ambiguous_number_separator</comment>
        <translation>{path}: en la columna {column}, el separador de {value} puede ser de miles o decimal. Escriba los números con punto decimal y sin separador de miles.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="4" />
        <source>Lodging and yield</source>
        <comment>assessing_season</comment>
        <translation>Encamado y rendimiento</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="5" />
        <source>{path}: has {band_count} bands besides alpha, but the study lists {listed_count}. List every band in file order; "skip" excludes a band.</source>
        <comment>band_count_mismatch</comment>
        <translation>{path}: tiene {band_count} bandas además de la alfa, pero el estudio indica {listed_count}. Indique todas en el orden del archivo; "skip" excluye una banda.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="6" />
        <source>{path}: has another extent or coordinate system than {reference_path}. The files of one layer must be bands of one image. Export them together, or merge tiles into a mosaic first.</source>
        <comment>band_files_extent_mismatch</comment>
        <translation>{path}: su extensión o su SRC difiere de {reference_path}. Los archivos de una capa deben ser bandas de una misma imagen. Expórtelos juntos, o una antes las teselas en un mosaico.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="7" />
        <source>{path}: its bands are read as {bands}. Under bands, name each spectral band once, or give wavelengths; "skip" excludes a band.</source>
        <comment>band_names_invalid</comment>
        <translation>{path}: sus bandas se leen como {bands}. En bands, nombre cada banda espectral una vez, o indique longitudes de onda; "skip" excluye una banda.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="8" />
        <source>{path}: the band order {bands} is implausible, because {reason}. Correct the order. If it is correct, set trust_bands = true in a study file.</source>
        <comment>band_order_implausible</comment>
        <translation>{path}: el orden de bandas {bands} es inverosímil, porque {reason}. Corríjalo. Si es correcto, defina trust_bands = true en un archivo de estudio.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="9" />
        <source>{path}: its red and NIR bands are misaligned by about {shift_pixels:.0f} pixels, which distorts indices and canopy edges. Align the bands in your photogrammetry software.</source>
        <comment>bands_misaligned</comment>
        <translation>{path}: sus bandas roja y NIR están desalineadas unos {shift_pixels:.0f} píxeles, lo que distorsiona los índices y los bordes del dosel. Alinéelas en su programa de fotogrametría.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="10" />
        <source>{path}: no metadata identifies its {band_count} bands, and the order differs between cameras. Give the band order (bands, in a study file) as names such as blue, green, red, red_edge, nir, or as wavelengths in nm.</source>
        <comment>bands_unnamed</comment>
        <translation>{path}: ningún metadato identifica sus {band_count} bandas, y el orden varía entre cámaras. Indique el orden de bandas (bands, en un archivo de estudio) con nombres como blue, green, red, red_edge, nir, o con longitudes de onda en nm.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="11" />
        <source>{path}: no metadata identifies its {band_count} bands, and the order differs between cameras. Give the band order (bands, in a study file) as names such as blue, green, red, red_edge, nir, or as wavelengths in nm, or name the camera. These cameras are consistent with its pixels: {cameras}.</source>
        <comment>bands_unnamed_with_candidates</comment>
        <translation>{path}: ningún metadato identifica sus {band_count} bandas, y el orden varía entre cámaras. Indique el orden de bandas (bands, en un archivo de estudio) con nombres como blue, green, red, red_edge, nir, o con longitudes de onda en nm, o indique la cámara. Estas cámaras concuerdan con sus píxeles: {cameras}.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="12" />
        <source>{path}: {failed_count} of {study_count} studies failed, for the causes listed there. Correct them and repeat the command; finished studies are skipped.</source>
        <comment>batch_failed</comment>
        <translation>{path}: fallaron {failed_count} de {study_count} estudios, por las causas que allí figuran. Corríjalas y repita el comando; los estudios terminados se omiten.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="13" />
        <source>{path}: lists the warnings of {study_count} of the studies.</source>
        <comment>batch_has_warnings</comment>
        <translation>{path}: contiene las advertencias de {study_count} de los estudios.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="14" />
        <source>{completed_count} of {study_count} studies</source>
        <comment>batch_progress</comment>
        <translation>{completed_count} de {study_count} estudios</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="15" />
        <source>Failed: {path}
  {cause}</source>
        <comment>batch_study_failed</comment>
        <translation>Falló: {path}
  {cause}</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="16" />
        <source>{finished_count} finished, {skipped_count} skipped as unchanged, {failed_count} failed.</source>
        <comment>batch_summary</comment>
        <translation>Terminados: {finished_count}; omitidos por no tener cambios: {skipped_count}; fallidos: {failed_count}.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="17" />
        <source>(blank)</source>
        <comment>blank_id</comment>
        <translation>(en blanco)</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="18" />
        <source>{path}: {plot_count} plots have no id. Give each plot an id.</source>
        <comment>blank_plot_ids</comment>
        <translation>{path}: {plot_count} parcelas no tienen ID. Asigne un ID a cada parcela.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="19" />
        <source>soil and straw are brighter in blue than in red, which suggests that these two are swapped</source>
        <comment>blue_and_red_swapped</comment>
        <translation>el suelo y la paja son más brillantes en blue que en red, lo que sugiere que ambas bandas están intercambiadas</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="20" />
        <source>Building features</source>
        <comment>building_features</comment>
        <translation>Generando las variables</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="21" />
        <source>Only {free_gb:.1f} GB are free for the cache in {path}. Free some space, or set PLOTSIGHT_CACHE to a directory on another disk.</source>
        <comment>cache_disk_nearly_full</comment>
        <translation>Solo quedan {free_gb:.1f} GB libres para la caché en {path}. Libere espacio, o defina PLOTSIGHT_CACHE como un directorio de otro disco.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="22" />
        <source>{path}, {free_gb:.0f} GB free</source>
        <comment>cache_free_space</comment>
        <translation>{path}, {free_gb:.0f} GB libres</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="23" />
        <source>Cancelled. Earlier results are unchanged.</source>
        <comment>cancelled</comment>
        <translation>Cancelado. Los resultados anteriores no han cambiado.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="24" />
        <source>Cache</source>
        <comment>check_cache</comment>
        <translation>Caché</translation>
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
        <translation>Entrenamiento</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="31" />
        <source>{path}: the number of classes is {class_count} ({labels}). Give from 2 to {max_count} classes.</source>
        <comment>class_count_invalid</comment>
        <translation>{path}: el número de clases es {class_count} ({labels}). Indique de 2 a {max_count} clases.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="32" />
        <source>{path}: has no label value {value} to rename. Its values are {values}. Correct --classes.</source>
        <comment>class_value_not_found</comment>
        <translation>{path}: no tiene el valor de etiqueta {value} que se quiere renombrar. Sus valores son {values}. Corrija --classes.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="33" />
        <source>{path}: these classes have fewer than two labelled plots or regions on the imagery, so they cannot be both trained and validated: {classes}.</source>
        <comment>classes_too_rare</comment>
        <translation>{path}: estas clases tienen menos de dos parcelas o regiones etiquetadas en las imágenes, por lo que no se pueden entrenar y validar a la vez: {classes}.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="34" />
        <source>{path}: a cloud mask must hold 0 for clear and one other value for cloud, but this has more classes. Reclassify it, or for a Sentinel-2 SCL give bands = ["scl"].</source>
        <comment>cloud_mask_not_binary</comment>
        <translation>{path}: una máscara de nubes debe tener 0 para despejado y un único valor más para nube, pero esta tiene más clases. Reclasifíquela o, si es una SCL de Sentinel-2, indique bands = ["scl"].</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="35" />
        <source>{path}: the cluster could not run it ({error_type}: {reason}). Check that the scheduler and its workers are running, with this version of PlotSight.</source>
        <comment>cluster_task_failed</comment>
        <translation>{path}: el clúster no pudo ejecutarlo ({error_type}: {reason}). Compruebe que el planificador y sus workers estén en marcha, con esta versión de PlotSight.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="36" />
        <source>{path}: column {column} holds text, such as {examples}. Write numbers, and leave unknown values blank.</source>
        <comment>column_not_numeric</comment>
        <translation>{path}: la columna {column} contiene texto, como {examples}. Escriba números y deje en blanco los valores desconocidos.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="37" />
        <source>{path}: the cache directory is not writable. Set PLOTSIGHT_CACHE to a writable directory.</source>
        <comment>compiler_cache_not_writable</comment>
        <translation>{path}: no se puede escribir en el directorio de la caché. Defina PLOTSIGHT_CACHE como un directorio con permiso de escritura.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="38" />
        <source>{path}: has no coordinate system, so {raster_path} and the plots cannot be overlaid. Assign the correct coordinate system.</source>
        <comment>crs_missing_for_overlay</comment>
        <translation>{path}: no tiene SRC, por lo que no se pueden superponer {raster_path} y las parcelas. Asigne el SRC correcto.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="39" />
        <source>{address}: a cluster needs Dask. In PlotSight's directory, run uv pip install ".[dask]".</source>
        <comment>dask_not_installed</comment>
        <translation>{address}: un clúster necesita Dask. En el directorio de PlotSight, ejecute uv pip install ".[dask]".</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="40" />
        <source>{path}: contains no *.jpg files. Give the data set's top-level directory.</source>
        <comment>dataset_images_missing</comment>
        <translation>{path}: no contiene archivos *.jpg. Indique el directorio raíz del conjunto de datos.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="41" />
        <source>{path}: its day numbers cannot be aligned with the flight dates. Add sowing_date to the study, or write dates.</source>
        <comment>day_numbers_need_sowing_date</comment>
        <translation>{path}: sus números de día no se pueden alinear con las fechas de vuelo. Añada sowing_date al estudio, o escriba fechas.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="42" />
        <source>{study}: any of the columns {columns} could be the default for {option}. Name one with {option}.</source>
        <comment>default_trait_ambiguous</comment>
        <translation>{study}: cualquiera de las columnas {columns} podría ser la predeterminada para {option}. Indique una con {option}.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="43" />
        <source>{path}: contains files that the demo did not write. Choose another folder.</source>
        <comment>demo_directory_not_empty</comment>
        <translation>{path}: contiene archivos que no creó la demostración. Elija otra carpeta.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="44" />
        <source>{device} is not used: {reason}</source>
        <comment>device_check_failed</comment>
        <translation>No se usa {device}: {reason}</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="45" />
        <source>{package} is not installed</source>
        <comment>device_package_missing</comment>
        <translation>{package} no está instalado</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="46" />
        <source>The device {device} is installed but not used: {cause}. Run plotsight doctor for details.</source>
        <comment>device_skipped</comment>
        <translation>El dispositivo {device} está instalado, pero no se usa: {cause}. Ejecute plotsight doctor para ver los detalles.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="47" />
        <source>The device {device} does not work: {cause}. Fix that, or run with --device auto.</source>
        <comment>device_unavailable</comment>
        <translation>El dispositivo {device} no funciona: {cause}. Corríjalo, o ejecute con --device auto.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="48" />
        <source>{path}: cannot tell which of the layers {layers} has the districts. Name it, as in "{example}".</source>
        <comment>district_layer_ambiguous</comment>
        <translation>{path}: no se sabe cuál de las capas {layers} tiene los distritos. Indíquela, como en "{example}".</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="49" />
        <source>{path}: does not exist. Give a layer of district outlines.</source>
        <comment>district_layer_missing</comment>
        <translation>{path}: no existe. Indique una capa de contornos de distritos.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="50" />
        <source>{path}: is not a readable vector layer. Save it as a GeoPackage.</source>
        <comment>district_layer_unreadable</comment>
        <translation>{path}: no es una capa vectorial legible. Guárdela como GeoPackage.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="51" />
        <source>{path}: contains no polygons. Give a layer of district outlines.</source>
        <comment>district_layer_without_polygons</comment>
        <translation>{path}: no contiene polígonos. Indique una capa de contornos de distritos.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="52" />
        <source>{path}: the district name {name} is reserved by the report. Rename that district.</source>
        <comment>district_name_reserved</comment>
        <translation>{path}: el nombre de distrito {name} está reservado para el informe. Renombre ese distrito.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="53" />
        <source>{path}: polygons that share a name are merged into one district: {districts}. If they are different districts, name them by a column of unique codes.</source>
        <comment>district_names_repeated</comment>
        <translation>{path}: los polígonos con el mismo nombre se unen en un distrito: {districts}. Si son distritos distintos, nómbrelos con una columna de códigos únicos.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="54" />
        <source>{path}: districts overlap on {area}. That area counts for the smaller district, and not for {districts}.</source>
        <comment>districts_overlap</comment>
        <translation>{path}: los distritos se superponen en {area}. Esa superficie cuenta para el distrito menor, y no para {districts}.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="55" />
        <source>{path}: these districts have no polygon, and are omitted: {districts}.</source>
        <comment>districts_without_polygon</comment>
        <translation>{path}: estos distritos no tienen polígono y se omiten: {districts}.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="56" />
        <source>Drawing maps</source>
        <comment>drawing_report_maps</comment>
        <translation>Dibujando los mapas</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="57" />
        <source>The DSMs of these flights are excluded from lodging: {dates}. Many plots lose height in them and regain it faster than a crop can, so their heights are wrong.</source>
        <comment>dsm_heights_unreliable</comment>
        <translation>Los MDS de estos vuelos se excluyen del encamado: {dates}. En ellos, muchas parcelas pierden altura y la recuperan más rápido de lo que puede un cultivo, así que sus alturas son erróneas.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="58" />
        <source>{name}: the apparent bare soil lies {shift_m:+.2f} m from the dtm. If it is soil, the heights are off by that amount; remove the dtm.</source>
        <comment>dtm_differs_from_soil</comment>
        <translation>{name}: el aparente suelo desnudo está a {shift_m:+.2f} m del dtm. Si es suelo, las alturas tienen ese error; quite el dtm.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="59" />
        <source>{name}: the apparent bare soil lies {shift_m:+.2f} m from the dtm, which was moved to match.</source>
        <comment>dtm_shifted_to_soil</comment>
        <translation>{name}: el aparente suelo desnudo está a {shift_m:+.2f} m del dtm, que se desplazó para que coincida.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="60" />
        <source>{path}: {other_path} is a model for the same task. Give only one of them.</source>
        <comment>duplicate_model_task</comment>
        <translation>{path}: {other_path} es un modelo para la misma tarea. Indique solo uno de los dos.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="61" />
        <source>{path}: plots {plot_ids} have several values of {trait} on one date. Keep one.</source>
        <comment>duplicate_observations</comment>
        <translation>{path}: las parcelas {plot_ids} tienen varios valores de {trait} en una misma fecha. Conserve uno.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="62" />
        <source>{path}: these plot ids occur more than once: {plot_ids}. {remedy}</source>
        <comment>duplicate_plot_ids</comment>
        <translation>{path}: estos ID de parcela se repiten: {plot_ids}. {remedy}</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="63" />
        <source>{path}: holds 8-bit values, as an image does, and not elevations. Export the elevations as 32-bit floats, or give scale.</source>
        <comment>elevation_is_8_bit</comment>
        <translation>{path}: contiene valores de 8 bits, como una imagen, y no elevaciones. Exporte las elevaciones en coma flotante de 32 bits, o indique scale.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="64" />
        <source>{path}: is empty. Save the table again.</source>
        <comment>empty_table</comment>
        <translation>{path}: está vacío. Guarde la tabla de nuevo.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="65" />
        <source>Exporting the model</source>
        <comment>exporting_model</comment>
        <translation>Exportando el modelo</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="66" />
        <source>The crop loses greenness from {date}, and no sowing_date or harvest_date shows that it is old enough to ripen. The cause is reported as unknown, and health is that of the latest flight. If the crop is ripening, set those dates, or set that flight's stage to ripening.</source>
        <comment>fading_cause_unknown</comment>
        <translation>El cultivo pierde verdor desde el {date}, y no hay sowing_date ni harvest_date que indique que tiene edad para madurar. La causa figura como desconocida, y la sanidad es la del último vuelo. Si el cultivo está madurando, defina esas fechas, o defina stage como ripening en ese vuelo.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="67" />
        <source>{cause} {path} still contains the results of an earlier run.</source>
        <comment>failed_with_earlier_results</comment>
        <translation>{cause} {path} aún contiene los resultados de una ejecución anterior.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="68" />
        <source>Field {plot_id}, {date}: {zones}</source>
        <comment>field_zones_summary</comment>
        <translation>Lote {plot_id}, {date}: {zones}</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="69" />
        <source>{path}: {reason}. Check that the output directory and the cache are writable and have free space, and that no other program has their files open.</source>
        <comment>file_system_error</comment>
        <translation>{path}: {reason}. Compruebe que el directorio de salida y la caché tengan permiso de escritura y espacio libre, y que ningún otro programa tenga abiertos sus archivos.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="70" />
        <source>Finding zones</source>
        <comment>finding_zones</comment>
        <translation>Delimitando las zonas</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="71" />
        <source>{path}: not used on {date}, because {reason}. That flight has the built-in classes.</source>
        <comment>fine_tuned_model_skipped_flight</comment>
        <translation>{path}: no se usó el {date}, porque {reason}. Ese vuelo tiene las clases integradas.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="72" />
        <source>{path}: the model is hardly better than guessing. Check the labels and their date, or add more labels.</source>
        <comment>fine_tuned_model_weak</comment>
        <translation>{path}: el modelo apenas supera al azar. Compruebe las etiquetas y su fecha, o añada más etiquetas.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="73" />
        <source>it needs a band at {wavelength_nm:.0f} nm</source>
        <comment>fine_tuning_needs_band</comment>
        <translation>necesita una banda en {wavelength_nm:.0f} nm</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="74" />
        <source>it was trained on reflectance</source>
        <comment>fine_tuning_needs_reflectance</comment>
        <translation>se entrenó con reflectancia</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="75" />
        <source>it needs {sensor} imagery</source>
        <comment>fine_tuning_needs_sensor</comment>
        <translation>necesita imágenes de tipo {sensor}</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="76" />
        <source>it was trained on values of unknown scale</source>
        <comment>fine_tuning_needs_unknown_scale</comment>
        <translation>se entrenó con valores de escala desconocida</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="77" />
        <source>it was trained on pixels of {expected_m:.3g} m, and these are {actual_m:.3g} m</source>
        <comment>fine_tuning_pixel_size_mismatch</comment>
        <translation>se entrenó con píxeles de {expected_m:.3g} m, y estos son de {actual_m:.3g} m</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="78" />
        <source>Score: r {correlation:.2f}, mean absolute error {error:.3g}</source>
        <comment>fine_tuning_score_error</comment>
        <translation>Puntuación: r {correlation:.2f}, error absoluto medio {error:.3g}</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="79" />
        <source>Macro F1 {macro_f1:.2f} (guessing gives {chance_f1:.2f}), mean IoU {mean_iou:.2f}, accuracy {accuracy:.2f}</source>
        <comment>fine_tuning_scores</comment>
        <translation>F1 macro {macro_f1:.2f} (el azar da {chance_f1:.2f}), IoU media {mean_iou:.2f}, exactitud {accuracy:.2f}</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="80" />
        <source>Held-out scores, from {fold_count} folds of neighbouring labels:</source>
        <comment>fine_tuning_scores_heading</comment>
        <translation>Métricas con datos reservados, de {fold_count} particiones de etiquetas vecinas:</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="81" />
        <source>Fitting the model</source>
        <comment>fitting_model</comment>
        <translation>Ajustando el modelo</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="82" />
        <source>{path}: contains no valid pixels. Choose another image.</source>
        <comment>footprint_empty</comment>
        <translation>{path}: no contiene píxeles válidos. Elija otra imagen.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="83" />
        <source>{path}: is not from an earlier batch, and would be overwritten. Choose another output directory.</source>
        <comment>foreign_batch_summary</comment>
        <translation>{path}: no procede de un procesamiento por lotes anterior, y se sobrescribiría. Elija otro directorio de salida.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="84" />
        <source>{path}: is not from plotsight zones, and would be overwritten. Choose another output directory.</source>
        <comment>foreign_zones_file</comment>
        <translation>{path}: no procede de plotsight zones, y se sobrescribiría. Elija otro directorio de salida.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="85" />
        <source>Inference on the GPU failed: {detail}. Run with --device cpu.</source>
        <comment>gpu_inference_failed</comment>
        <translation>Falló la inferencia en la GPU: {detail}. Ejecute con --device cpu.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="86" />
        <source>ONNX Runtime could not load the GPU's driver or libraries</source>
        <comment>gpu_libraries_not_loaded</comment>
        <translation>ONNX Runtime no pudo cargar el controlador o las bibliotecas de la GPU</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="87" />
        <source>The GPU is out of memory. Close other programs that use it, or run with --device cpu.</source>
        <comment>gpu_out_of_memory</comment>
        <translation>La GPU se quedó sin memoria. Cierre otros programas que la usen, o ejecute con --device cpu.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="88" />
        <source>on a test image, the output of {device} differs from that of the CPU. Update the graphics driver, or run with --device cpu</source>
        <comment>gpu_output_mismatch</comment>
        <translation>en una imagen de prueba, la salida de {device} difiere de la de la CPU. Actualice el controlador gráfico, o ejecute con --device cpu</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="89" />
        <source>ONNX Runtime could not create a session ({detail})</source>
        <comment>gpu_session_failed</comment>
        <translation>ONNX Runtime no pudo crear una sesión ({detail})</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="90" />
        <source>A grid needs four corners. Give x and y of each.</source>
        <comment>grid_corners_incomplete</comment>
        <translation>Una cuadrícula necesita cuatro esquinas. Indique x e y de cada una.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="91" />
        <source>The corners do not go around a trial. Start at the first plot, go along the first range, and then on around the trial.</source>
        <comment>grid_corners_not_convex</comment>
        <translation>Las esquinas no rodean un ensayo. Empiece en la primera parcela, siga por la primera franja y continúe alrededor del ensayo.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="92" />
        <source>The corners are not degrees of {crs}. Give longitude before latitude, or the coordinate system that they are in.</source>
        <comment>grid_corners_not_degrees</comment>
        <translation>Las esquinas no son grados de {crs}. Indique la longitud antes de la latitud, o el SRC en que están.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="93" />
        <source>The corners are over {max_distance_km} km apart. Check them and their coordinate system.</source>
        <comment>grid_corners_too_far_apart</comment>
        <translation>Las esquinas distan más de {max_distance_km} km. Compruébelas, y también su SRC.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="94" />
        <source>{crs}: is not a coordinate system. Give a code such as EPSG:32633, or WKT.</source>
        <comment>grid_crs_invalid</comment>
        <translation>{crs}: no es un SRC. Indique un código como EPSG:32633, o WKT.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="95" />
        <source>{number} is not a valid plot number. Give a non-negative number of up to 15 digits.</source>
        <comment>grid_first_number_invalid</comment>
        <translation>{number} no es un número de parcela válido. Indique un número no negativo de hasta 15 dígitos.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="96" />
        <source>Alleys and the buffer are distances. Give 0 or more metres.</source>
        <comment>grid_gap_invalid</comment>
        <translation>Los pasillos y el margen son distancias. Indique 0 metros o más.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="97" />
        <source>The alleys and the buffer leave no room for {row_count} rows by {range_count} ranges on {width_m:.1f} by {length_m:.1f} m. Make them smaller, or check which side has the rows.</source>
        <comment>grid_gaps_too_wide</comment>
        <translation>Los pasillos y el margen no dejan espacio para {row_count} filas por {range_count} franjas en {width_m:.1f} por {length_m:.1f} m. Redúzcalos, o compruebe en qué lado están las filas.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="98" />
        <source>{row_count} rows by {range_count} ranges is not a valid grid. Give 1 to {max_count} plots.</source>
        <comment>grid_size_out_of_range</comment>
        <translation>{row_count} filas por {range_count} franjas no es una cuadrícula válida. Indique de 1 a {max_count} parcelas.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="99" />
        <source>{path}: these columns are field notes, not image traits, and are excluded from training: {columns}.</source>
        <comment>ground_truth_columns_excluded</comment>
        <translation>{path}: estas columnas son observaciones de campo, no caracteres de imagen, y se excluyen del entrenamiento: {columns}.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="100" />
        <source>{path}: column {column} has several values for plots {plot_ids}. Give one value for each plot, in a field book.</source>
        <comment>ground_truth_varies_by_date</comment>
        <translation>{path}: la columna {column} tiene varios valores para las parcelas {plot_ids}. Indique un valor por parcela, en un libro de campo.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="101" />
        <source>It cannot be determined whether the crop is ripening, so the cause of its yellow and brown parts is unknown. Set the flight's stage to green or ripening.</source>
        <comment>growth_stage_unknown</comment>
        <translation>No se puede determinar si el cultivo está madurando, así que se desconoce la causa de sus partes amarillas y marrones. Defina stage como green o ripening en el vuelo.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="102" />
        <source>Some plots appear to be harvested from {date}. If they are lodged instead, set harvest_date in the study.</source>
        <comment>harvest_detected</comment>
        <translation>Algunas parcelas parecen cosechadas desde el {date}. Si en realidad están encamadas, defina harvest_date en el estudio.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="103" />
        <source>{model}: is compatible with no flight of {study}, because {reason}. Train a model on this imagery, or omit the model.</source>
        <comment>health_model_fits_no_flight</comment>
        <translation>{model}: no es compatible con ningún vuelo de {study}, porque {reason}. Entrene un modelo con estas imágenes, u omita el modelo.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="104" />
        <source>The health model was fitted at another growth stage than that of {dates}. Those flights have the built-in classes.</source>
        <comment>health_model_stage_mismatch</comment>
        <translation>El modelo de sanidad se ajustó en una etapa del cultivo distinta de la de {dates}. Esos vuelos tienen las clases integradas.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="105" />
        <source>{path}: its coordinate system is in feet, and it does not state the unit of its heights. Set unit to "ft" or "m".</source>
        <comment>height_unit_unknown</comment>
        <translation>{path}: su SRC está en pies, y no declara la unidad de sus alturas. Defina unit como "ft" o "m".</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="106" />
        <source>On {dates}, the alleys run through the plot outlines, and the crop is up to {offset_fraction:.0%} of a side off centre. Align the imagery and the plots, or their traits will include soil and neighbouring plots.</source>
        <comment>imagery_shifted_against_plots</comment>
        <translation>En {dates}, los pasillos atraviesan los contornos de las parcelas, y el cultivo está descentrado hasta un {offset_fraction:.0%} de un lado. Alinee las imágenes y las parcelas, o sus caracteres incluirán suelo y parcelas vecinas.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="107" />
        <source>On {dates}, green plots have an implausible reflectance: NIR under {min_nir:g} or over {max_nir:g}, no red, or red edge under green. Check the calibration, and do not compare these dates with others.</source>
        <comment>implausible_canopy_reflectance</comment>
        <translation>En {dates}, las parcelas verdes tienen una reflectancia inverosímil: NIR menor que {min_nir:g} o mayor que {max_nir:g}, rojo nulo, o borde rojo menor que el verde. Compruebe la calibración, y no compare estas fechas con otras.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="108" />
        <source>{path}: is itself a model from 'train {task}', so it cannot be an input. Remove it from --model.</source>
        <comment>input_model_has_same_task</comment>
        <translation>{path}: ya es un modelo de 'train {task}', así que no puede ser una entrada. Quítelo de --model.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="109" />
        <source>{path}: does not exist. Check the name.</source>
        <comment>inspected_file_not_found</comment>
        <translation>{path}: no existe. Compruebe el nombre.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="110" />
        <source>Install Microsoft's latest Visual C++ Redistributable (x64), and try again.</source>
        <comment>install_visual_cpp_runtime</comment>
        <translation>Instale el último Visual C++ Redistributable (x64) de Microsoft, y vuelva a intentarlo.</translation>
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
        <translation>{path}: no se pueden listar {count} parcelas. Indique una cantidad de 1 o más.</translation>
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
        <translation>{path}: esta capa o las imágenes no tienen SRC. Asigne el que falta.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="115" />
        <source>{path}: the label files mix polygons and masks. Give polygons for all studies, or masks for all.</source>
        <comment>label_types_mixed</comment>
        <translation>{path}: los archivos de etiquetas mezclan polígonos y máscaras. Use polígonos en todos los estudios, o máscaras en todos.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="116" />
        <source>{path}: the labelled flights have no colour or spectral sensor in common. Train a model for each sensor.</source>
        <comment>labeled_flights_share_no_sensor</comment>
        <translation>{path}: los vuelos etiquetados no tienen ningún sensor de color o espectral en común. Entrene un modelo para cada sensor.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="117" />
        <source>{path}: all labels are blank. Fill in the label column.</source>
        <comment>labels_all_blank</comment>
        <translation>{path}: todas las etiquetas están en blanco. Rellene la columna de etiquetas.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="118" />
        <source>{path}: the number of label files ({label_file_count}) differs from the number of studies ({study_count}). Give --labels once for each study, in the same order.</source>
        <comment>labels_count_mismatch</comment>
        <translation>{path}: el número de archivos de etiquetas ({label_file_count}) difiere del de estudios ({study_count}). Indique --labels una vez por estudio, en el mismo orden.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="119" />
        <source>{path}: does not exist. Give a polygon layer or a mask.</source>
        <comment>labels_file_not_found</comment>
        <translation>{path}: no existe. Indique una capa de polígonos o una máscara.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="120" />
        <source>{path}: these labels are not plain numbers and are excluded: {values}.</source>
        <comment>labels_not_numeric</comment>
        <translation>{path}: estas etiquetas no son números simples y se excluyen: {values}.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="121" />
        <source>{path}: no label overlaps the imagery of {date}. Check that the file belongs to this site and has the right coordinate system.</source>
        <comment>labels_outside_imagery</comment>
        <translation>{path}: ninguna etiqueta se superpone a las imágenes del {date}. Compruebe que el archivo sea de esta localidad y tenga el SRC correcto.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="122" />
        <source>{path}: no class column was given. Name it with --target.</source>
        <comment>labels_target_missing</comment>
        <translation>{path}: no se indicó la columna de clases. Indíquela con --target.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="123" />
        <source>{name}: lacks a red or NIR band, so plants cannot be separated from soil. If it is a colour image, list it as rgb.</source>
        <comment>layer_lacks_red_or_nir</comment>
        <translation>{name}: le falta la banda roja o la NIR, así que no se pueden separar las plantas del suelo. Si es una imagen en color, indíquela como rgb.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="124" />
        <source>Loading the libraries</source>
        <comment>loading_libraries</comment>
        <translation>Cargando las bibliotecas</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="125" />
        <source>{path}: column {column} seems to be in another unit than the model's. The predictions are in the unit of that column, regardless of their label.</source>
        <comment>local_yield_unit_mismatch</comment>
        <translation>{path}: la columna {column} parece estar en una unidad distinta de la del modelo. Las predicciones están en la unidad de esa columna, diga lo que diga su rótulo.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="126" />
        <source>--scale {scale}: is not a valid scale. Write it from upright to flat, like 1-5, 0-9, 1/3/5/7 or percent.</source>
        <comment>lodging_scale_invalid</comment>
        <translation>--scale {scale}: no es una escala válida. Escríbala de erguido a tumbado, como 1-5, 0-9, 1/3/5/7 o percent.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="127" />
        <source>{paths}: column {column} seems to be on several scales ({scales}). Convert the scores, or name one scale with --scale.</source>
        <comment>lodging_scales_differ</comment>
        <translation>{paths}: la columna {column} parece usar varias escalas ({scales}). Convierta las puntuaciones, o indique una escala con --scale.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="128" />
        <source>{path}: column {column} holds values from 0 to 1. Write them as percent, from 0 to 100.</source>
        <comment>lodging_scores_are_fractions</comment>
        <translation>{path}: la columna {column} contiene fracciones de 1. Escríbalas como porcentaje, de 0 a 100.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="129" />
        <source>{path}: value {value} is the class {name}, but {earlier_name} in an earlier mask. Give each class the same value in all masks.</source>
        <comment>mask_class_conflict</comment>
        <translation>{path}: el valor {value} es la clase {name}, pero {earlier_name} en una máscara anterior. Dé a cada clase el mismo valor en todas las máscaras.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="130" />
        <source>{path}: either this mask or the imagery has no coordinate system, and their sizes differ. Georeference the mask, or save it at the image's size.</source>
        <comment>mask_crs_missing</comment>
        <translation>{path}: esta máscara o las imágenes no tienen SRC, y sus tamaños difieren. Georreferencie la máscara, o guárdela con el tamaño de la imagen.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="131" />
        <source>{path}: is a colour image. Save the mask as one band of class numbers.</source>
        <comment>mask_is_color</comment>
        <translation>{path}: es una imagen en color. Guarde la máscara como una sola banda de números de clase.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="132" />
        <source>{path}: has more than {max_count} distinct values, so it is not a class mask. Save the mask without smoothing, and not as JPEG.</source>
        <comment>mask_too_many_values</comment>
        <translation>{path}: tiene más de {max_count} valores distintos, así que no es una máscara de clases. Guárdela sin suavizado, y no como JPEG.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="133" />
        <source>{paths}: the method {method} needs {requirement}. Add that, or choose another method.</source>
        <comment>method_input_missing</comment>
        <translation>{paths}: el método {method} necesita {requirement}. Añada lo que falta, o elija otro método.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="134" />
        <source>a greenness index, such as NDVI</source>
        <comment>method_needs_greenness</comment>
        <translation>un índice de verdor, como el NDVI</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="135" />
        <source>colour imagery, or red and NIR bands, in every study</source>
        <comment>method_needs_imagery</comment>
        <translation>imágenes en color, o bandas roja y NIR, en todos los estudios</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="136" />
        <source>three or more spectral bands as reflectance</source>
        <comment>method_needs_reflectance_bands</comment>
        <translation>tres o más bandas espectrales en reflectancia</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="137" />
        <source>spectral bands</source>
        <comment>method_needs_spectral_bands</comment>
        <translation>bandas espectrales</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="138" />
        <source>{path}: the field {key} of its model card is invalid. Copy or train the model again.</source>
        <comment>model_card_field_invalid</comment>
        <translation>{path}: el campo {key} de su ficha de modelo no es válido. Copie o entrene el modelo de nuevo.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="139" />
        <source>{path}: the classes in its model card are invalid. Train the model again.</source>
        <comment>model_classes_invalid</comment>
        <translation>{path}: las clases de su ficha de modelo no son válidas. Entrene el modelo de nuevo.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="140" />
        <source>{path}: its fit.json is missing or invalid. Copy or train the model again.</source>
        <comment>model_fit_file_invalid</comment>
        <translation>{path}: su fit.json falta o no es válido. Copie o entrene el modelo de nuevo.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="141" />
        <source>{path}: its ONNX graph {graph} is missing, damaged or incompatible. Copy or train the model again.</source>
        <comment>model_graph_invalid</comment>
        <translation>{path}: su grafo ONNX {graph} falta, está dañado o es incompatible. Copie o entrene el modelo de nuevo.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="142" />
        <source>{study}: has no {sensor} imagery that shows the crop, and the model needs it. Add that imagery, or fit a model on this study.</source>
        <comment>model_imagery_missing</comment>
        <translation>{study}: no tiene imágenes de tipo {sensor} que muestren el cultivo, y el modelo las necesita. Añádalas, o ajuste un modelo con este estudio.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="143" />
        <source>it needs imagery</source>
        <comment>model_needs_any_imagery</comment>
        <translation>necesita imágenes</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="144" />
        <source>{model}: relies on a growth stage about {day_count:.0f} days before the first flight of {study}. Add an earlier flight, or fit the model on fewer flights with --date.</source>
        <comment>model_needs_earlier_flight</comment>
        <translation>{model}: depende de una etapa del cultivo unos {day_count:.0f} días anterior al primer vuelo de {study}. Añada un vuelo anterior, o ajuste el modelo con menos vuelos mediante --date.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="145" />
        <source>{model}: relies on a growth stage about {day_count:.0f} days after the last flight of {study}. Add a later flight, or fit the model on fewer flights with --date.</source>
        <comment>model_needs_later_flight</comment>
        <translation>{model}: depende de una etapa del cultivo unos {day_count:.0f} días posterior al último vuelo de {study}. Añada un vuelo posterior, o ajuste el modelo con menos vuelos mediante --date.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="146" />
        <source>{model}: needs the sensors {sensors}, which {study} lacks. Add them, or fit a model on this study's sensors.</source>
        <comment>model_sensors_missing</comment>
        <translation>{model}: necesita los sensores {sensors}, que {study} no tiene. Añádalos, o ajuste un modelo con los sensores de este estudio.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="147" />
        <source>{path}: its task is {task}. Give a health, lodging or yield model.</source>
        <comment>model_task_unsupported</comment>
        <translation>{path}: su tarea es {task}. Indique un modelo de sanidad, encamado o rendimiento.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="148" />
        <source>{path}: unpacks to more than 1 GiB, the limit. Use a smaller model.</source>
        <comment>model_too_large</comment>
        <translation>{path}: descomprimido supera el límite de 1 GiB. Use un modelo más pequeño.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="149" />
        <source>{model}: needs traits that {study} lacks: {traits}. Use the same bands and scale as in training, or fit a model on this study.</source>
        <comment>model_traits_missing</comment>
        <translation>{model}: necesita caracteres que {study} no tiene: {traits}. Use las mismas bandas y escala que en el entrenamiento, o ajuste un modelo con este estudio.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="150" />
        <source>{path}: is missing, damaged or not a PlotSight model. Give a model's ZIP file.</source>
        <comment>model_unreadable</comment>
        <translation>{path}: falta, está dañado o no es un modelo de PlotSight. Indique el archivo ZIP de un modelo.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="151" />
        <source>{path}: has {key} {version}, and this PlotSight needs {expected_version}. Update PlotSight, or train the model again.</source>
        <comment>model_version_unsupported</comment>
        <translation>{path}: tiene {key} {version}, y este PlotSight necesita {expected_version}. Actualice PlotSight, o entrene el modelo de nuevo.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="152" />
        <source>{study}: the yield model needs weather with the columns {columns}. Add them under [weather], or fit the model without weather.</source>
        <comment>model_weather_missing</comment>
        <translation>{study}: el modelo de rendimiento necesita datos meteorológicos con las columnas {columns}. Añádalos en [weather], o ajuste el modelo sin ellos.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="153" />
        <source>{module} does not load: {reason}. {remedy}</source>
        <comment>module_import_failed</comment>
        <translation>{module} no se carga: {reason}. {remedy}</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="154" />
        <source>plants are darker in nir than in {band}</source>
        <comment>nir_darker_than_band</comment>
        <translation>las plantas son más oscuras en nir que en {band}</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="155" />
        <source>{path}: holds no data under the plots. Check the file, or remove it from the study.</source>
        <comment>no_data_under_plots</comment>
        <translation>{path}: no tiene datos bajo las parcelas. Compruebe el archivo, o quítelo del estudio.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="156" />
        <source>{path}: no field lies in any of its districts. Check that the layer covers this region, and that its coordinate system is correct.</source>
        <comment>no_field_in_districts</comment>
        <translation>{path}: ningún lote está en sus distritos. Compruebe que la capa cubra esta región y que su SRC sea correcto.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="157" />
        <source>{directory}: has no genotypes to rank. Name their column with --genotype, or under [field_book] in the study.</source>
        <comment>no_genotypes_to_rank</comment>
        <translation>{directory}: no tiene genotipos que ordenar. Indique su columna con --genotype, o en [field_book] en el estudio.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="158" />
        <source>{path}: has no layer with geometry. Give a polygon layer.</source>
        <comment>no_geometry_layer</comment>
        <translation>{path}: no tiene ninguna capa con geometría. Indique una capa de polígonos.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="159" />
        <source>{path}: none of its ids ({table_ids}) matches a plot of {plots_path} ({plot_ids}). Check the two id columns.</source>
        <comment>no_matching_plot_ids</comment>
        <translation>{path}: ninguno de sus ID ({table_ids}) coincide con una parcela de {plots_path} ({plot_ids}). Compruebe las dos columnas de ID.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="160" />
        <source>{path}: contains no polygons. Give a layer of plot outlines.</source>
        <comment>no_plot_polygons</comment>
        <translation>{path}: no contiene polígonos. Indique una capa de contornos de parcelas.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="161" />
        <source>{path}: no plot overlaps this raster. Check that it shows this site, and that it and the plots have the correct coordinate system.</source>
        <comment>no_plots_on_raster</comment>
        <translation>{path}: ninguna parcela se superpone a este ráster. Compruebe que muestre esta localidad, y que el ráster y las parcelas tengan el SRC correcto.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="162" />
        <source>{study}: its flights cannot be aligned with those of {reference}, because they share no growth stage that can be dated. Give every study a sowing_date, including the training studies.</source>
        <comment>no_shared_growth_stage</comment>
        <translation>{study}: sus vuelos no se pueden alinear con los de {reference}, porque no comparten ninguna etapa del cultivo que se pueda fechar. Indique sowing_date en todos los estudios, incluidos los de entrenamiento.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="163" />
        <source>{path}: contains no .toml file and no study.json. Name the study files.</source>
        <comment>no_study_files</comment>
        <translation>{path}: no contiene ningún archivo .toml ni study.json. Indique los archivos de estudio.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="164" />
        <source>The NVIDIA GPU is not used with CUDA: {reason}. It needs driver 580 or later, a GPU from 2018 or later, and the engine installed for CUDA.</source>
        <comment>nvidia_gpu_without_cuda</comment>
        <translation>La GPU NVIDIA no se usa con CUDA: {reason}. Se necesita el controlador 580 o posterior, una GPU de 2018 o posterior y el motor instalado para CUDA.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="165" />
        <source>The ONNX export of {model} disagrees with {library}. Install the versions in constraints.txt and train again.</source>
        <comment>onnx_export_mismatch</comment>
        <translation>La exportación ONNX de {model} no concuerda con {library}. Instale las versiones de constraints.txt y entrene de nuevo.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="166" />
        <source>onnxruntime and onnxruntime-gpu are both installed, and overwrite each other. Uninstall both, then install one.</source>
        <comment>onnx_runtime_packages_conflict</comment>
        <translation>onnxruntime y onnxruntime-gpu están instalados a la vez y se sobrescriben entre sí. Desinstale ambos y luego instale uno.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="167" />
        <source>{path}: another run is writing to this folder. Wait for it, or choose another output folder.</source>
        <comment>output_directory_locked</comment>
        <translation>{path}: otra ejecución está escribiendo en esta carpeta. Espere a que termine, o elija otra carpeta de salida.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="168" />
        <source>{path}: the worker wrote the results to another disk. Give --out on a shared disk.</source>
        <comment>output_directory_not_shared</comment>
        <translation>{path}: el worker escribió los resultados en otro disco. Indique --out en un disco compartido.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="169" />
        <source>{path}: is the name of the validation page. End the model's name in .zip.</source>
        <comment>output_is_validation_page</comment>
        <translation>{path}: es el nombre de la página de validación. Termine el nombre del modelo en .zip.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="170" />
        <source>{path}: already exists, and was edited or was not written by this command. Choose another file name.</source>
        <comment>output_layer_exists</comment>
        <translation>{path}: ya existe, y se editó o no lo creó este comando. Elija otro nombre de archivo.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="171" />
        <source>{path}: exists and is not a fine-tuned health model. Choose another name.</source>
        <comment>output_not_fine_tuned_model</comment>
        <translation>{path}: existe y no es un modelo de sanidad reentrenado. Elija otro nombre.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="172" />
        <source>{path}: exists and is not a model from 'train {task}'. Choose another name.</source>
        <comment>output_not_fitted_model</comment>
        <translation>{path}: existe y no es un modelo de 'train {task}'. Elija otro nombre.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="173" />
        <source>{path}: the output must be a GeoPackage. End its name in .gpkg.</source>
        <comment>output_not_geopackage</comment>
        <translation>{path}: la salida debe ser un GeoPackage. Termine su nombre en .gpkg.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="174" />
        <source>{path}: exists and is not a validation page. Choose another name for the model.</source>
        <comment>output_not_validation_page</comment>
        <translation>{path}: existe y no es una página de validación. Elija otro nombre para el modelo.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="175" />
        <source>{path}: is an input of this study, and would be overwritten. Choose another output folder.</source>
        <comment>output_overwrites_input</comment>
        <translation>{path}: es una entrada de este estudio, y se sobrescribiría. Elija otra carpeta de salida.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="176" />
        <source>{path}: is not from an earlier run, and would be overwritten. Choose another output folder.</source>
        <comment>output_overwrites_unrelated_file</comment>
        <translation>{path}: no procede de una ejecución anterior, y se sobrescribiría. Elija otra carpeta de salida.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="177" />
        <source>{path}: its coordinate system is in degrees, but its coordinates are outside that range. Assign the layer its correct coordinate system.</source>
        <comment>overlay_layer_not_in_degrees</comment>
        <translation>{path}: su SRC está en grados, pero sus coordenadas quedan fuera de ese rango. Asigne a la capa su SRC correcto.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="178" />
        <source>{path}: has no coordinate system, so fields and districts cannot be overlaid. Assign the layer its coordinate system.</source>
        <comment>overlay_layer_without_crs</comment>
        <translation>{path}: no tiene SRC, así que no se pueden superponer los lotes y los distritos. Asigne a la capa su SRC.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="179" />
        <source>Overlaying fields and districts</source>
        <comment>overlaying_districts</comment>
        <translation>Superponiendo lotes y distritos</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="180" />
        <source>This Python and the package are for different processors. {remedy}</source>
        <comment>package_architecture_mismatch</comment>
        <translation>Este Python y el paquete son para procesadores distintos. {remedy}</translation>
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
        <translation>La versión de {package} es {version}, no {specifier}.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="183" />
        <source>{path}: was fitted on the output of {task} model {identity}, not of {other_path}. Give that {task} model, or fit this model again.</source>
        <comment>pinned_model_mismatch</comment>
        <translation>{path}: se ajustó con la salida del modelo {identity} ({task}), no con la de {other_path}. Indique ese modelo ({task}), o ajuste este de nuevo.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="184" />
        <source>{path}: was fitted on the output of {task} model {identity}. Give that {task} model too, or fit this model again.</source>
        <comment>pinned_model_missing</comment>
        <translation>{path}: se ajustó con la salida del modelo {identity} ({task}). Indique también ese modelo ({task}), o ajuste este de nuevo.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="185" />
        <source>{path}: its coordinate system is in degrees, but its coordinates are out of range for degrees. Assign the correct coordinate system.</source>
        <comment>plot_coordinates_not_degrees</comment>
        <translation>{path}: su SRC está en grados, pero sus coordenadas quedan fuera del rango de los grados. Asigne el SRC correcto.</translation>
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
        <translation>{path}: no se puede determinar qué capa contiene las parcelas. Defina layer como una de estas: {layers}.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="188" />
        <source>{path}: cannot be read as a vector layer. Save it as a GeoPackage.</source>
        <comment>plot_layer_unreadable</comment>
        <translation>{path}: no se puede leer como capa vectorial. Guárdelo como GeoPackage.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="189" />
        <source>{path}: has no coordinate system; its units are taken as metres.</source>
        <comment>plot_layer_without_crs</comment>
        <translation>{path}: no tiene SRC; se supone que sus unidades son metros.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="190" />
        <source>{path}: the model is hardly better than guessing. Check that the ground truth is joined to the right plots, and add values or later flights.</source>
        <comment>plot_model_weak</comment>
        <translation>{path}: el modelo apenas supera al azar. Compruebe que los datos de campo estén unidos a las parcelas correctas, y añada valores o vuelos posteriores.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="191" />
        <source>{path}: has no row for these plots: {plot_ids}.</source>
        <comment>plots_missing_from_table</comment>
        <translation>{path}: no tiene fila para estas parcelas: {plot_ids}.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="192" />
        <source>{model}: {plot_count} plots differ from its training data in crop or imagery, and are flagged. Fit a model with field notes on such plots.</source>
        <comment>plots_out_of_distribution</comment>
        <translation>{model}: {plot_count} parcelas difieren de sus datos de entrenamiento en el cultivo o las imágenes, y llevan una alerta. Ajuste un modelo con observaciones de campo de parcelas así.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="193" />
        <source>Score next in {study}: {plot_ids}</source>
        <comment>plots_to_score_next</comment>
        <translation>Próximas parcelas que puntuar en {study}: {plot_ids}</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="194" />
        <source>{path}: its plots are under {min_area_m2} m², too small for zones. Run on whole fields, or on the image's footprint.</source>
        <comment>plots_too_small_for_zones</comment>
        <translation>{path}: sus parcelas miden menos de {min_area_m2} m², muy poco para crear zonas. Ejecute sobre lotes enteros, o sobre el contorno de la imagen.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="195" />
        <source>{path}: these plots have no polygon: {plot_ids}.</source>
        <comment>plots_without_polygon</comment>
        <translation>{path}: estas parcelas no tienen polígono: {plot_ids}.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="196" />
        <source>Flight {number} of {flight_count}, {date}</source>
        <comment>processing_flight</comment>
        <translation>Vuelo {number} de {flight_count}, {date}</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="197" />
        <source>Coordinates are transformed incorrectly.</source>
        <comment>projection_check_failed</comment>
        <translation>Las coordenadas se transforman de forma incorrecta.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="198" />
        <source>Ranking genotypes</source>
        <comment>ranking_genotypes</comment>
        <translation>Ordenando los genotipos</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="199" />
        <source>{site}: these {trait} values are outliers. They are kept, so check them: {values}.</source>
        <comment>ranking_outliers_kept</comment>
        <translation>{site}: estos valores de {trait} son atípicos. Se conservan, así que compruébelos: {values}.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="200" />
        <source>{site}: genotypes are not compared on {trait}, since fewer than {min_count} have a value.</source>
        <comment>ranking_too_few_genotypes</comment>
        <translation>{site}: los genotipos no se comparan en {trait}, pues menos de {min_count} tienen un valor.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="201" />
        <source>{site}: genotypes are not compared on {trait}, since more than {max_count} plots have a value. Split the study.</source>
        <comment>ranking_too_many_plots</comment>
        <translation>{site}: los genotipos no se comparan en {trait}, pues más de {max_count} parcelas tienen un valor. Divida el estudio.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="202" />
        <source>{site}: genotypes are not compared on {trait}, since it is {value:g} on every plot.</source>
        <comment>ranking_trait_constant</comment>
        <translation>{site}: los genotipos no se comparan en {trait}, pues vale {value:g} en todas las parcelas.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="203" />
        <source>These studies have no values of {trait}: {studies}.</source>
        <comment>ranking_trait_missing_in_studies</comment>
        <translation>Estos estudios no tienen valores de {trait}: {studies}.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="204" />
        <source>{directory}: has no values of {trait}. Name one of {columns}, or a column of traits.csv, alone or followed by @max or a date such as @{date}.</source>
        <comment>ranking_trait_unknown</comment>
        <translation>{directory}: no tiene valores de {trait}. Indique una de las columnas {columns}, o una de traits.csv, sola o seguida de @max o de una fecha como @{date}.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="205" />
        <source>{path}: contains several rasters. Export the one to use as a GeoTIFF.</source>
        <comment>raster_has_subdatasets</comment>
        <translation>{path}: contiene varios rásteres. Exporte como GeoTIFF el que quiera usar.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="206" />
        <source>{path}: is a header, not a raster. Give the data file that belongs to it.</source>
        <comment>raster_is_header_file</comment>
        <translation>{path}: es una cabecera, no un ráster. Indique el archivo de datos correspondiente.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="207" />
        <source>{path}: its pixels cannot be read. The file, or a file that it refers to, is missing, damaged or truncated. Copy or export it again.</source>
        <comment>raster_pixels_unreadable</comment>
        <translation>{path}: no se pueden leer sus píxeles. El archivo, u otro al que hace referencia, falta, está dañado o está truncado. Cópielo o expórtelo de nuevo.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="208" />
        <source>{path}: cannot be read as a raster. Export it as a GeoTIFF.</source>
        <comment>raster_unreadable</comment>
        <translation>{path}: no se puede leer como ráster. Expórtelo como GeoTIFF.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="209" />
        <source>{path}: has complex values or a degenerate geotransform (data type {dtype}). Give an orthomosaic with real values.</source>
        <comment>raster_unsupported</comment>
        <translation>{path}: tiene valores complejos o una geotransformación degenerada (tipo de datos {dtype}). Indique un ortomosaico con valores reales.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="210" />
        <source>Reading the image</source>
        <comment>reading_footprint_image</comment>
        <translation>Leyendo la imagen</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="211" />
        <source>Reading the labelled imagery</source>
        <comment>reading_labeled_imagery</comment>
        <translation>Leyendo las imágenes etiquetadas</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="212" />
        <source>Reading results {number} of {count}</source>
        <comment>reading_region_results</comment>
        <translation>Leyendo los resultados {number} de {count}</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="213" />
        <source>Reading the study</source>
        <comment>reading_study</comment>
        <translation>Leyendo el estudio</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="214" />
        <source>Reading the results</source>
        <comment>reading_trial_results</comment>
        <translation>Leyendo los resultados</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="215" />
        <source>dense leaves are brighter in red than in green</source>
        <comment>red_brighter_than_green</comment>
        <translation>el follaje denso es más brillante en red que en green</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="216" />
        <source>{path}: with its offset, much of its reflectance is negative, so the offset seems to have been applied already. Give scale, and offset = 0.</source>
        <comment>reflectance_offset_applied_twice</comment>
        <translation>{path}: con su desplazamiento, gran parte de la reflectancia es negativa, así que parece que ya se había aplicado. Indique scale, y offset = 0.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="217" />
        <source>{path}: its plant pixels are near 1000 or above in every band, so the values seem to include an offset. For Sentinel-2 L2A since 2022, give scale = 0.0001 and offset = -0.1. If there is no offset, give offset = 0.</source>
        <comment>reflectance_offset_undeclared</comment>
        <translation>{path}: sus píxeles de plantas rondan o superan 1000 en todas las bandas, así que los valores parecen incluir un desplazamiento. Para Sentinel-2 L2A desde 2022, indique scale = 0.0001 y offset = -0.1. Si no hay desplazamiento, indique offset = 0.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="218" />
        <source>{path}: with the study's scale, bright pixels have a reflectance of {reflectance:.3g}. Set scale so that stored value × scale ranges from 0 to 1.</source>
        <comment>reflectance_scale_implausible</comment>
        <translation>{path}: con el valor de scale del estudio, los píxeles brillantes tienen una reflectancia de {reflectance:.3g}. Defina scale de modo que valor almacenado × scale vaya de 0 a 1.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="219" />
        <source>{path}: its values are not reflectance, so traits that need reflectance are skipped. To get them, give scale, and offset if it has one.</source>
        <comment>reflectance_scale_unknown</comment>
        <translation>{path}: sus valores no son reflectancia, así que se omiten los caracteres que la necesitan. Para obtenerlos, indique scale, y offset si lo hay.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="220" />
        <source>{study}: the true area of its fields, which the report uses, is {ratio:.0%} of their area in their projection. If that is unexpected, check their coordinate system.</source>
        <comment>region_area_distorted</comment>
        <translation>{study}: la superficie real de sus lotes, que es la que usa el informe, es el {ratio:.0%} de su superficie en su proyección. Si no lo esperaba, compruebe su SRC.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="221" />
        <source>{study}: the whole crop loses greenness for an unknown reason, so it is assessed at its latest date. If it is ripening, give the study a sowing_date or a harvest_date.</source>
        <comment>region_crop_fading</comment>
        <translation>{study}: todo el cultivo pierde verdor por causa desconocida, así que se evalúa en su última fecha. Si está madurando, indique sowing_date o harvest_date en el estudio.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="222" />
        <source>No crop is stated in {studies}, so each study and group is totalled separately. Set crop in the study, or add a column crop to its plots.</source>
        <comment>region_crop_not_stated</comment>
        <translation>No se indica el cultivo en {studies}, así que cada estudio y grupo se totaliza por separado. Defina crop en el estudio, o añada una columna crop a sus parcelas.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="223" />
        <source>Fields overlap on {area}, which is counted once. That area is subtracted from {plots}.</source>
        <comment>region_fields_overlap</comment>
        <translation>Los lotes se superponen en {area}, que se cuenta una sola vez. Esa superficie se resta de {plots}.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="224" />
        <source>In {studies}, yield or lodging comes from a model that is weak, or not validated for these fields. See the flags of those results.</source>
        <comment>region_model_low_confidence</comment>
        <translation>En {studies}, el rendimiento o el encamado procede de un modelo débil o no validado para estos lotes. Vea las alertas de esos resultados.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="225" />
        <source>{path}: --regions and --region-name go together. Give both.</source>
        <comment>region_options_incomplete</comment>
        <translation>{path}: --regions y --region-name van juntas. Indique ambas.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="226" />
        <source>{count} plots have the same outline as another. Each field counts once, with the values of the latest result that could assess it.</source>
        <comment>region_plots_duplicated</comment>
        <translation>{count} parcelas tienen el mismo contorno que otra. Cada lote cuenta una vez, con los valores del último resultado que pudo evaluarlo.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="227" />
        <source>These plots have no outline, and are omitted: {plots}.</source>
        <comment>region_plots_without_outline</comment>
        <translation>Estas parcelas no tienen contorno y se omiten: {plots}.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="228" />
        <source>{directory}: either these plots or those of the preceding results were rotated in R, and are no longer georeferenced. Write separate reports.</source>
        <comment>region_results_crs_incompatible</comment>
        <translation>{directory}: estas parcelas o las de los resultados precedentes se rotaron en R, y ya no están georreferenciadas. Genere informes separados.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="229" />
        <source>{directory}: has day numbers and no dates. Give the study a sowing_date.</source>
        <comment>region_results_without_dates</comment>
        <translation>{directory}: tiene números de día y no fechas. Indique sowing_date en el estudio.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="230" />
        <source>{directory}: its plots have no outlines, so they cannot be assigned to districts. Add [plots] to the study and run it again, or omit these results.</source>
        <comment>region_results_without_outlines</comment>
        <translation>{directory}: sus parcelas no tienen contornos, así que no se pueden asignar a distritos. Añada [plots] al estudio y ejecútelo de nuevo, u omita estos resultados.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="231" />
        <source>The results cover several seasons, which are shown as separate crops. An area that is in several seasons counts only for the latest. Write one report for each season.</source>
        <comment>region_several_seasons</comment>
        <translation>Los resultados abarcan varias campañas, que se muestran como cultivos distintos. Una superficie presente en varias campañas solo cuenta para la última. Genere un informe por campaña.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="232" />
        <source>Install the engine again, in a new environment.</source>
        <comment>reinstall_engine</comment>
        <translation>Instale el motor de nuevo, en un entorno nuevo.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="233" />
        <source>{path}: some plots have several values of {traits}. Under that name is each plot's last; all are kept in {columns}.</source>
        <comment>repeated_observations</comment>
        <translation>{path}: algunas parcelas tienen varios valores de {traits}. La columna con ese nombre tiene el último de cada parcela; todos se conservan en {columns}.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="234" />
        <source>{path}: is missing or damaged, so the report has no map of health classes.</source>
        <comment>report_health_map_unreadable</comment>
        <translation>{path}: falta o está dañado, así que el informe no tiene mapa de clases de sanidad.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="235" />
        <source>{path}: was changed after the last report, and would be overwritten. Move it, or choose another name for the report.</source>
        <comment>report_overwrites_edited_file</comment>
        <translation>{path}: se modificó después del último informe, y se sobrescribiría. Muévalo, o elija otro nombre para el informe.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="236" />
        <source>{path}: is an input of this report, and would be overwritten. Choose another name for the report.</source>
        <comment>report_overwrites_input</comment>
        <translation>{path}: es una entrada de este informe, y se sobrescribiría. Elija otro nombre para el informe.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="237" />
        <source>{path}: is not from an earlier report, and would be overwritten. Move it, or choose another name for the report.</source>
        <comment>report_overwrites_other_file</comment>
        <translation>{path}: no procede de un informe anterior, y se sobrescribiría. Muévalo, o elija otro nombre para el informe.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="238" />
        <source>{error} The report omits the plot images.</source>
        <comment>report_plot_images_omitted</comment>
        <translation>{error} El informe omite las imágenes de las parcelas.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="239" />
        <source>{directory}: its tables are missing, damaged or edited. Run the study again.</source>
        <comment>report_results_corrupt</comment>
        <translation>{directory}: sus tablas faltan, están dañadas o se editaron. Ejecute el estudio de nuevo.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="240" />
        <source>{directory}: has the same plots and season as {other_directory}, so they would count twice. Give only one of them.</source>
        <comment>report_results_duplicated</comment>
        <translation>{directory}: tiene las mismas parcelas y campaña que {other_directory}, así que contarían dos veces. Indique solo uno de los dos.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="241" />
        <source>{directory}: plots.gpkg and traits.csv no longer contain the same plots. Run the study again.</source>
        <comment>report_results_plots_mismatch</comment>
        <translation>{directory}: plots.gpkg y traits.csv ya no contienen las mismas parcelas. Ejecute el estudio de nuevo.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="242" />
        <source>{path}: a report is a web page. End its name in .html.</source>
        <comment>report_suffix_not_html</comment>
        <translation>{path}: un informe es una página web. Termine su nombre en .html.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="243" />
        <source>{directory}: plots.gpkg or traits.csv is missing or corrupt. Run the study again.</source>
        <comment>result_tables_unreadable</comment>
        <translation>{directory}: plots.gpkg o traits.csv falta o está dañado. Ejecute el estudio de nuevo.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="244" />
        <source>{directory}: is from a later PlotSight (format {version}). Upgrade to read it.</source>
        <comment>results_format_too_new</comment>
        <translation>{directory}: procede de un PlotSight posterior (formato {version}). Actualice para leerlo.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="245" />
        <source>{path}: an rgb layer needs three bands besides alpha, but this has {band_count}. Give it as multispectral, or list its bands.</source>
        <comment>rgb_band_count_mismatch</comment>
        <translation>{path}: una capa rgb necesita tres bandas además de la alfa, pero esta tiene {band_count}. Indíquela como multispectral, o enumere sus bandas.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="246" />
        <source>{path}: an rgb layer needs exactly red, green and blue, but this has {bands}. Give it as multispectral.</source>
        <comment>rgb_bands_invalid</comment>
        <translation>{path}: una capa rgb necesita exactamente red, green y blue, pero esta tiene {bands}. Indíquela como multispectral.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="247" />
        <source>{path}: has no row where {column} is {value}. Under where, give one of {values}.</source>
        <comment>row_filter_matches_nothing</comment>
        <translation>{path}: no tiene ninguna fila en que {column} sea {value}. En where, indique uno de estos valores: {values}.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="248" />
        <source>{directory}: has no readable run.json. Give a directory that plotsight run wrote.</source>
        <comment>run_record_unreadable</comment>
        <translation>{directory}: no tiene un run.json legible. Indique un directorio creado por plotsight run.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="249" />
        <source>Checking: {check}</source>
        <comment>running_check</comment>
        <translation>Comprobando: {check}</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="250" />
        <source>{path}: is damaged or truncated. Download it again.</source>
        <comment>satellite_archive_damaged</comment>
        <translation>{path}: está dañado o truncado. Descárguelo de nuevo.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="251" />
        <source>{address}: has no workers yet. The batch waits for them.</source>
        <comment>scheduler_has_no_workers</comment>
        <translation>{address}: aún no tiene workers. El procesamiento por lotes los espera.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="252" />
        <source>{address}: no Dask scheduler answers at this address. Give the address that the scheduler printed at startup, or omit --scheduler.</source>
        <comment>scheduler_unreachable</comment>
        <translation>{address}: ningún planificador de Dask responde en esta dirección. Indique la que mostró el planificador al iniciarse, u omita --scheduler.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="253" />
        <source>{path}: is a Level-1C product, without atmospheric correction. Download the Level-2A product.</source>
        <comment>sentinel_level_1c</comment>
        <translation>{path}: es un producto Level-1C, sin corrección atmosférica. Descargue el producto Level-2A.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="254" />
        <source>{path}: does not state exactly one scale and offset. Download the product again.</source>
        <comment>sentinel_metadata_invalid</comment>
        <translation>{path}: no declara exactamente una escala y un desplazamiento. Descargue el producto de nuevo.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="255" />
        <source>{path}: has {file_count} files that end in {suffix}; expected 1. Give one complete product.</source>
        <comment>sentinel_product_incomplete</comment>
        <translation>{path}: tiene {file_count} archivos que terminan en {suffix}; se esperaba 1. Indique un solo producto completo.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="256" />
        <source>Set PLOTSIGHT_CACHE to a writable directory.</source>
        <comment>set_writable_cache</comment>
        <translation>Defina PLOTSIGHT_CACHE como un directorio con permiso de escritura.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="257" />
        <source>Simulating a trial</source>
        <comment>simulating_trial</comment>
        <translation>Simulando un ensayo</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="258" />
        <source>{path}: a {role} layer must be a single band of values, but this is a colour image or a stack of bands. Export the values alone, without a palette.</source>
        <comment>single_band_expected</comment>
        <translation>{path}: una capa {role} debe ser una sola banda de valores, pero esta es una imagen en color o una pila de bandas. Exporte solo los valores, sin paleta.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="259" />
        <source>{paths}: every value of {column} is {grade:g}. Score some plots of another grade.</source>
        <comment>single_lodging_grade</comment>
        <translation>{paths}: todos los valores de {column} son {grade:g}. Puntúe algunas parcelas de otro grado.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="260" />
        <source>{path}: has been moved or deleted. Restore it, or run the study again.</source>
        <comment>stored_imagery_missing</comment>
        <translation>{path}: se movió o se eliminó. Restáurelo, o ejecute el estudio de nuevo.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="261" />
        <source>{name}: is damaged or truncated. Copy it again.</source>
        <comment>stored_imagery_unreadable</comment>
        <translation>{name}: está dañado o truncado. Cópielo de nuevo.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="262" />
        <source>{paths}: the studies were flown at different growth stages. Check their sowing dates, or fit a model for each.</source>
        <comment>studies_share_no_growth_stage</comment>
        <translation>{paths}: los estudios se volaron en etapas del cultivo distintas. Compruebe sus fechas de siembra, o ajuste un modelo para cada uno.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="263" />
        <source>{paths}: no trait was measured in all of these studies. Give studies with the same sensor, on dates that show the crop.</source>
        <comment>studies_share_no_trait</comment>
        <translation>{paths}: ningún carácter se midió en todos estos estudios. Indique estudios con el mismo sensor, en fechas que muestren el cultivo.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="264" />
        <source>These studies have no genotypes, and are not ranked: {studies}.</source>
        <comment>studies_without_genotypes</comment>
        <translation>Estos estudios no tienen genotipos y quedan fuera de la clasificación: {studies}.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="265" />
        <source>give either bands or camera, not both</source>
        <comment>study_bands_and_camera</comment>
        <translation>indique bands o camera, no ambos</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="266" />
        <source>a dtm gives no height without a dsm; add the dsm</source>
        <comment>study_dtm_without_dsm</comment>
        <translation>un dtm no da alturas sin un dsm; añada el dsm</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="267" />
        <source>two flights have the date {date}; put the layers of one date in one flight</source>
        <comment>study_duplicate_flight_date</comment>
        <translation>dos vuelos tienen la fecha {date}; ponga las capas de una misma fecha en un solo vuelo</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="268" />
        <source>expected a table of keys</source>
        <comment>study_expected_table</comment>
        <translation>se esperaba una tabla de claves</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="269" />
        <source>where and sheet under [field_book] require a path; add it</source>
        <comment>study_field_book_without_path</comment>
        <translation>where y sheet en [field_book] requieren path; añádalo</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="270" />
        <source>{path}: cannot be opened ({detail}). Give the path of a study file.</source>
        <comment>study_file_unreadable</comment>
        <translation>{path}: no se puede abrir ({detail}). Indique la ruta de un archivo de estudio.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="271" />
        <source>the flight has no layer; add rgb, multispectral, hyperspectral, thermal or dsm</source>
        <comment>study_flight_without_layers</comment>
        <translation>el vuelo no tiene capas; añada rgb, multispectral, hyperspectral, thermal o dsm</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="272" />
        <source>write each flight under [[flights]], with double brackets</source>
        <comment>study_flights_not_array</comment>
        <translation>escriba cada vuelo bajo [[flights]], con corchetes dobles</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="273" />
        <source>harvest_date is not after sowing_date; correct one of them</source>
        <comment>study_harvest_before_sowing</comment>
        <translation>harvest_date no es posterior a sowing_date; corrija una de las dos</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="274" />
        <source>{value} is not a date; use the format 2021-07-20</source>
        <comment>study_invalid_date</comment>
        <translation>{value} no es una fecha; use el formato 2021-07-20</translation>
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
        <translation>valor no válido {value} ({detail})</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="277" />
        <source>this key is missing; add it</source>
        <comment>study_missing_key</comment>
        <translation>falta esta clave; añádala</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="278" />
        <source>unknown key {key}; did you mean {suggestion}?</source>
        <comment>study_misspelled_key</comment>
        <translation>clave desconocida {key}; ¿quiso decir {suggestion}?</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="279" />
        <source>{path} does not exist; paths are relative to the study file</source>
        <comment>study_path_missing</comment>
        <translation>{path} no existe; las rutas son relativas al archivo de estudio</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="280" />
        <source>{path}: cannot be parsed as a study ({detail}). Save it as UTF-8 TOML or JSON, with text in quotes and / in paths.</source>
        <comment>study_syntax_error</comment>
        <translation>{path}: no se puede interpretar como estudio ({detail}). Guárdelo como TOML o JSON en UTF-8, con el texto entre comillas y / en las rutas.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="281" />
        <source>Skipped: the inputs are unchanged.</source>
        <comment>study_unchanged</comment>
        <translation>Omitido: las entradas no han cambiado.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="282" />
        <source>unknown camera {camera}; give bands, or one of {cameras}</source>
        <comment>study_unknown_camera</comment>
        <translation>cámara desconocida {camera}; indique bands, o una de estas: {cameras}</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="283" />
        <source>unknown key {key}; use one of {valid_keys}</source>
        <comment>study_unknown_key</comment>
        <translation>clave desconocida {key}; use una de estas: {valid_keys}</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="284" />
        <source>nothing to analyse; add [plots] and [[flights]], or a [trait_table]</source>
        <comment>study_without_data</comment>
        <translation>no hay nada que analizar; añada [plots] y [[flights]], o una [trait_table]</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="285" />
        <source>the study</source>
        <comment>study_without_file</comment>
        <translation>este estudio</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="286" />
        <source>tables are joined by plot id; set id under [plots] to the id column</source>
        <comment>study_without_id_column</comment>
        <translation>las tablas se unen por el ID de parcela; defina id en [plots] como la columna de ID</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="287" />
        <source>flights need plot outlines; add [plots] with a path</source>
        <comment>study_without_plots</comment>
        <translation>los vuelos necesitan contornos de parcelas; añada [plots] con path</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="288" />
        <source>The studies' median yields are {medians}, so their units or crops seem to differ. Each study keeps its own unit.</source>
        <comment>study_yield_units_differ</comment>
        <translation>Las medianas de rendimiento de los estudios son {medians}, así que sus unidades o cultivos parecen distintos. Cada estudio conserva su unidad.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="289" />
        <source>Remove the duplicate rows, or choose another id column.</source>
        <comment>suggest_removing_duplicate_rows</comment>
        <translation>Quite las filas duplicadas, o elija otra columna de ID.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="290" />
        <source>To select one trial, add where = {example} to this file's section of the study.</source>
        <comment>suggest_row_filter</comment>
        <translation>Para seleccionar un ensayo, añada where = {example} a la sección de este archivo en el estudio.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="291" />
        <source>{path}: exists, and is not a list of suggested plots. Choose another name.</source>
        <comment>suggestion_file_exists</comment>
        <translation>{path}: existe y no es una lista de parcelas sugeridas. Elija otro nombre.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="292" />
        <source>{path}: in column {column}, {value} could have the day or the month first. Use the format 2021-07-20.</source>
        <comment>table_ambiguous_date</comment>
        <translation>{path}: en la columna {column}, {value} puede empezar por el día o por el mes. Use el formato 2021-07-20.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="293" />
        <source>{path}: column {column} has a blank cell. Give each row a date in the format 2021-07-20.</source>
        <comment>table_blank_date</comment>
        <translation>{path}: la columna {column} tiene una celda en blanco. Dé a cada fila una fecha con el formato 2021-07-20.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="294" />
        <source>{path}: has no column {column}. Name one of {columns}.</source>
        <comment>table_column_missing</comment>
        <translation>{path}: no tiene la columna {column}. Indique una de estas: {columns}.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="295" />
        <source>{path}: these columns are used as traits: {columns}. Remove any that were measured at harvest.</source>
        <comment>table_columns_assumed_traits</comment>
        <translation>{path}: estas columnas se usan como caracteres: {columns}. Quite las que se midieron en la cosecha.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="296" />
        <source>{path}: two columns are named {column}. Rename one.</source>
        <comment>table_duplicate_column</comment>
        <translation>{path}: dos columnas se llaman {column}. Renombre una.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="297" />
        <source>{path}: in column {column}, '{value}' is not a date. Use the format 2021-07-20.</source>
        <comment>table_invalid_date</comment>
        <translation>{path}: en la columna {column}, '{value}' no es una fecha. Use el formato 2021-07-20.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="298" />
        <source>{path}: in column {column}, '{value}' is not a number, or has an ambiguous separator. Correct it, or leave the cell blank.</source>
        <comment>table_invalid_number</comment>
        <translation>{path}: en la columna {column}, '{value}' no es un número, o tiene un separador ambiguo. Corríjalo, o deje la celda en blanco.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="299" />
        <source>{path}: line {line_number} has more cells than the header. Put quotes around cells that contain the delimiter.</source>
        <comment>table_row_too_long</comment>
        <translation>{path}: la línea {line_number} tiene más celdas que el encabezado. Ponga entre comillas las celdas que contengan el delimitador.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="300" />
        <source>{path}: several sheets have a column {column}. Set sheet in the study to one of them.</source>
        <comment>table_sheet_ambiguous</comment>
        <translation>{path}: varias hojas tienen una columna {column}. Defina sheet en el estudio como una de ellas.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="301" />
        <source>{path}: has no sheet {sheet}. Name one of {sheets}.</source>
        <comment>table_sheet_missing</comment>
        <translation>{path}: no tiene la hoja {sheet}. Indique una de estas: {sheets}.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="302" />
        <source>{path}: is larger than 1 GiB, the limit for a table. Split the study.</source>
        <comment>table_too_large</comment>
        <translation>{path}: supera 1 GiB, el límite para una tabla. Divida el estudio.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="303" />
        <source>{path}: cannot be read as a table. Save it as UTF-8 CSV or Excel.</source>
        <comment>table_unreadable</comment>
        <translation>{path}: no se puede leer como tabla. Guárdelo como CSV en UTF-8 o como Excel.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="304" />
        <source>{path}: has a header but no data rows. Add the rows.</source>
        <comment>table_without_rows</comment>
        <translation>{path}: tiene encabezado, pero no filas de datos. Añada las filas.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="305" />
        <source>{path}: column {column} has no value to train on. Fill it in, or leave this study out.</source>
        <comment>target_column_empty</comment>
        <translation>{path}: la columna {column} no tiene valores con que entrenar. Rellénela, u omita este estudio.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="306" />
        <source>{path}: the temperature unit cannot be inferred from its values, {low:.6g} to {high:.6g}. Set unit to celsius, kelvin or centikelvin, or set scale and offset so that they give °C.</source>
        <comment>temperature_unit_unknown</comment>
        <translation>{path}: no se puede deducir la unidad de temperatura de sus valores, de {low:.6g} a {high:.6g}. Defina unit como celsius, kelvin o centikelvin, o defina scale y offset de modo que den °C.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="307" />
        <source>{path}: read as {unit}, its values are not plausible field temperatures. Check unit.</source>
        <comment>temperatures_implausible</comment>
        <translation>{path}: leídos como {unit}, sus valores no son temperaturas de campo verosímiles. Compruebe unit.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="308" />
        <source>{path}: has {band_count} bands, and none is identified as thermal. Export the temperatures as a single band, or list the bands with one as "thermal".</source>
        <comment>thermal_band_unidentified</comment>
        <translation>{path}: tiene {band_count} bandas, y ninguna está identificada como térmica. Exporte las temperaturas como una sola banda, o enumere las bandas con una como "thermal".</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="309" />
        <source>{name}: its thermal band is left out. To use it, also list the file as thermal, with its unit or scale. Cause: {cause}</source>
        <comment>thermal_band_unread</comment>
        <translation>{name}: se omite su banda térmica. Para usarla, indique el archivo también como thermal, con unit o scale. Causa: {cause}</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="310" />
        <source>{name}: gives temperatures but no health results. Add colour imagery, or red and NIR bands, to that flight.</source>
        <comment>thermal_only_flight</comment>
        <translation>{name}: da temperaturas, pero no resultados de sanidad. Añada a ese vuelo imágenes en color, o bandas roja y NIR.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="311" />
        <source>{path}: too few labelled plots overlap the imagery ({counts}). Give at least two for each class, and {min_count} in all.</source>
        <comment>too_few_labeled_plots</comment>
        <translation>{path}: muy pocas parcelas etiquetadas se superponen a las imágenes ({counts}). Indique al menos dos por clase, y {min_count} en total.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="312" />
        <source>{path}: too few labelled regions overlap the imagery ({counts}). Give at least two separate polygons or mask regions for each class.</source>
        <comment>too_few_labeled_regions</comment>
        <translation>{path}: muy pocas regiones etiquetadas se superponen a las imágenes ({counts}). Indique al menos dos polígonos o regiones de máscara separados por clase.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="313" />
        <source>{paths}: training needs {column} for at least {min_count} plots that the imagery covers, and the values must not all be equal. Add values.</source>
        <comment>too_few_lodging_scores</comment>
        <translation>{paths}: el entrenamiento necesita {column} en al menos {min_count} parcelas cubiertas por las imágenes, y los valores no pueden ser todos iguales. Añada valores.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="314" />
        <source>{paths}: training needs {column} for at least {min_count} plots of one group that the imagery covers, and the values must not all be equal. Add values.</source>
        <comment>too_few_yields</comment>
        <translation>{paths}: el entrenamiento necesita {column} en al menos {min_count} parcelas de un mismo grupo cubiertas por las imágenes, y los valores no pueden ser todos iguales. Añada valores.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="315" />
        <source>{name}: shows too little bare soil near {plot_count} plots to estimate the ground level, so their height is unknown. Add a dtm.</source>
        <comment>too_little_bare_soil</comment>
        <translation>{name}: muestra muy poco suelo desnudo cerca de {plot_count} parcelas para estimar el nivel del terreno, así que se desconoce su altura. Añada un dtm.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="316" />
        <source>{path}: has more than {max_count} bands, the limit. Export fewer bands.</source>
        <comment>too_many_bands</comment>
        <translation>{path}: supera el límite de {max_count} bandas. Exporte menos bandas.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="317" />
        <source>{path}: has more than {max_count} districts, which is the limit. Split it.</source>
        <comment>too_many_districts</comment>
        <translation>{path}: supera el límite de {max_count} distritos. Divídalo.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="318" />
        <source>{path}: contains over {max_count} images. Choose the directory of the finished mosaics, without the single photographs.</source>
        <comment>too_many_image_files</comment>
        <translation>{path}: contiene más de {max_count} imágenes. Elija el directorio de los mosaicos terminados, sin las fotografías sueltas.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="319" />
        <source>{path}: has more than {max_count} plots, the limit. Split the study.</source>
        <comment>too_many_plots</comment>
        <translation>{path}: supera el límite de {max_count} parcelas. Divida el estudio.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="320" />
        <source>Training runs on the CPU, because torch cannot use the GPU: {reason}.</source>
        <comment>training_cpu_fallback</comment>
        <translation>El entrenamiento se ejecuta en la CPU, porque torch no puede usar la GPU: {reason}.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="321" />
        <source>torch cannot train on the device cuda: {reason}. Run with --device auto.</source>
        <comment>training_cuda_failed</comment>
        <translation>torch no puede entrenar en el dispositivo cuda: {reason}. Ejecute con --device auto.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="322" />
        <source>{path}: training on {date}, the last flight before senescence. If the labels describe another flight, give it with --date.</source>
        <comment>training_date_selected</comment>
        <translation>{path}: se entrena con el {date}, el último vuelo antes de la senescencia. Si las etiquetas describen otro vuelo, indíquelo con --date.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="323" />
        <source>{path}: has no flight on {date}. Correct --date.</source>
        <comment>training_date_without_flight</comment>
        <translation>{path}: no tiene ningún vuelo el {date}. Corrija --date.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="324" />
        <source>{path}: has no imagery of {date}. Correct --date.</source>
        <comment>training_date_without_imagery</comment>
        <translation>{path}: no tiene imágenes del {date}. Corrija --date.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="325" />
        <source>not installed. The plugin adds it when you first calibrate; in a shell, run uv pip install ".[training]".</source>
        <comment>training_extra_absent</comment>
        <translation>no instalado. El complemento lo añade la primera vez que se calibra; en una terminal, ejecute uv pip install ".[training]".</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="326" />
        <source>Training on all labels</source>
        <comment>training_final_model</comment>
        <translation>Entrenando con todas las etiquetas</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="327" />
        <source>{model}: was fitted on this study with {flight_count} more flights, so its validation does not apply. Restore those flights, or fit the model again.</source>
        <comment>training_flights_missing</comment>
        <translation>{model}: se ajustó con este estudio y {flight_count} vuelos más, así que su validación no es aplicable. Restaure esos vuelos, o ajuste el modelo de nuevo.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="328" />
        <source>Training fold {fold}</source>
        <comment>training_fold</comment>
        <translation>Entrenando la partición {fold}</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="329" />
        <source>{model}: seems to be fitted on {study}, but the plots or imagery have changed since. Fit the model again.</source>
        <comment>training_imagery_changed</comment>
        <translation>{model}: parece ajustado con {study}, pero las parcelas o las imágenes han cambiado desde entonces. Ajuste el modelo de nuevo.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="330" />
        <source>{path}: has neither colour imagery nor red and NIR bands. Add a flight that has either.</source>
        <comment>training_imagery_missing</comment>
        <translation>{path}: no tiene imágenes en color ni bandas roja y NIR. Añada un vuelo que tenga unas u otras.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="331" />
        <source>{path}: has neither colour imagery nor red and NIR bands on {dates}. Give a flight that has either with --date.</source>
        <comment>training_imagery_missing_on_dates</comment>
        <translation>{path}: no tiene imágenes en color ni bandas roja y NIR en {dates}. Indique con --date un vuelo que tenga unas u otras.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="332" />
        <source>{path}: has no usable flight before harvest. Check the dates.</source>
        <comment>training_no_preharvest_flight</comment>
        <translation>{path}: no tiene ningún vuelo utilizable antes de la cosecha. Compruebe las fechas.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="333" />
        <source>Training needs more packages. In PlotSight's directory, run: uv pip install ".[training]"</source>
        <comment>training_packages_missing</comment>
        <translation>El entrenamiento necesita más paquetes. En el directorio de PlotSight, ejecute: uv pip install ".[training]"</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="334" />
        <source>{model}: was fitted on the imagery of {study}, but with other plot ids. Select the same id column, or fit the model again.</source>
        <comment>training_plot_ids_changed</comment>
        <translation>{model}: se ajustó con las imágenes de {study}, pero con otros ID de parcela. Seleccione la misma columna de ID, o ajuste el modelo de nuevo.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="335" />
        <source>{path}: the imagery does not cover these plots, so their ground truth is excluded: {plot_ids}.</source>
        <comment>training_plots_unobserved</comment>
        <translation>{path}: las imágenes no cubren estas parcelas, así que se excluyen sus datos de campo: {plot_ids}.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="336" />
        <source>Not every study has {sensors}, so the model does not use that data.</source>
        <comment>training_sensors_excluded</comment>
        <translation>No todos los estudios tienen {sensors}, así que el modelo no usa esos datos.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="337" />
        <source>Training stage: {stage}</source>
        <comment>training_stage</comment>
        <translation>Fase de entrenamiento: {stage}</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="338" />
        <source>{model}: this study's plots, groups or field notes have changed since the model was fitted on it. Fit the model again.</source>
        <comment>training_study_changed</comment>
        <translation>{model}: las parcelas, los grupos o las observaciones de campo de este estudio han cambiado desde que se ajustó el modelo. Ajústelo de nuevo.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="339" />
        <source>{paths}: a study is given twice. Give each study once.</source>
        <comment>training_study_repeated</comment>
        <translation>{paths}: un estudio se indicó dos veces. Indique cada estudio una vez.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="340" />
        <source>{path}: no labels were given. Name the column of plot scores with --target, or give --labels.</source>
        <comment>training_target_missing</comment>
        <translation>{path}: no se indicaron etiquetas. Indique la columna de puntuaciones de parcelas con --target, o use --labels.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="341" />
        <source>{path}: has no trait to train on. Add bands or indices.</source>
        <comment>training_traits_missing</comment>
        <translation>{path}: no tiene caracteres con que entrenar. Añada bandas o índices.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="342" />
        <source>Weather is not used: it requires several studies with the same weather columns.</source>
        <comment>training_weather_unused</comment>
        <translation>No se usan los datos meteorológicos: se necesitan varios estudios con las mismas columnas meteorológicas.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="343" />
        <source>{path}: column {column} is skipped, because '{value}' is not a valid number.</source>
        <comment>trait_table_column_skipped</comment>
        <translation>{path}: se omite la columna {column}, porque '{value}' no es un número válido.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="344" />
        <source>{path}: two columns hold the {band} band. Remove one.</source>
        <comment>trait_table_duplicate_band</comment>
        <translation>{path}: dos columnas contienen la banda {band}. Quite una.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="345" />
        <source>{path}: plots {plot_ids} have several rows for one date. {remedy}</source>
        <comment>trait_table_duplicate_rows</comment>
        <translation>{path}: las parcelas {plot_ids} tienen varias filas para una misma fecha. {remedy}</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="346" />
        <source>{path}: column {column} has values above 1. Give fractions, not percentages.</source>
        <comment>trait_table_fraction_above_one</comment>
        <translation>{path}: la columna {column} tiene valores mayores que 1. Indique fracciones, no porcentajes.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="347" />
        <source>{path}: has no numeric column. Add bands or indices.</source>
        <comment>trait_table_without_numbers</comment>
        <translation>{path}: no tiene columnas numéricas. Añada bandas o índices.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="348" />
        <source>{path}: a regional report takes no title, traits or genotypes. Omit either those options or --regions.</source>
        <comment>trial_options_in_regional_report</comment>
        <translation>{path}: un informe regional no admite título, caracteres ni genotipos. Omita esas opciones o --regions.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="349" />
        <source>{items} and {omitted_count} more</source>
        <comment>truncated_list</comment>
        <translation>{items} y {omitted_count} más</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="350" />
        <source>{path}: unexpected {error_type}: {reason}. Run again with PLOTSIGHT_DEBUG=1 and report the traceback.</source>
        <comment>unexpected_exception</comment>
        <translation>{path}: error inesperado {error_type}: {reason}. Ejecute de nuevo con PLOTSIGHT_DEBUG=1 e informe del traceback.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="351" />
        <source>{path}: {unit} is not a valid unit for a {role} layer. Remove unit.</source>
        <comment>unit_invalid_for_layer</comment>
        <translation>{path}: {unit} no es una unidad válida para una capa {role}. Quite unit.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="352" />
        <source>{path}: {band} is not a band name. Use {band_names}, thermal, alpha, skip, or a wavelength in nm.</source>
        <comment>unknown_band_name</comment>
        <translation>{path}: {band} no es un nombre de banda. Use {band_names}, thermal, alpha, skip, o una longitud de onda en nm.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="353" />
        <source>{device} is not a device. Give one of {devices}.</source>
        <comment>unknown_device</comment>
        <translation>{device} no es un dispositivo. Indique uno de estos: {devices}.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="354" />
        <source>{path}: these ids match no plot: {ids}.</source>
        <comment>unmatched_table_ids</comment>
        <translation>{path}: estos ID no coinciden con ninguna parcela: {ids}.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="355" />
        <source>Unset {variables}, which another program has set.</source>
        <comment>unset_geo_variables</comment>
        <translation>Elimine del entorno {variables}, que definió otro programa.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="356" />
        <source>The grade was right for {accuracy:.0%}, and within one grade for {within_one_grade:.0%}. Always giving the commonest is right for {baseline_accuracy:.0%}.</source>
        <comment>validation_grade_accuracy</comment>
        <translation>El grado fue correcto en el {accuracy:.0%}, y con un error máximo de un grado en el {within_one_grade:.0%}. Dar siempre el más común acierta en el {baseline_accuracy:.0%}.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="357" />
        <source>The score separates plots above grade {grade} with an AUC of {auc:.2f}; guessing gives 0.5.</source>
        <comment>validation_grade_auc</comment>
        <translation>La puntuación distingue las parcelas por encima del grado {grade} con un AUC de {auc:.2f}; el azar da 0.5.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="358" />
        <source>The validation is in {path}</source>
        <comment>validation_page_written</comment>
        <translation>La validación está en {path}</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="359" />
        <source>{plot_count} plots, held out in {fold_count} folds of neighbours.</source>
        <comment>validation_plot_count</comment>
        <translation>{plot_count} parcelas, reservadas en {fold_count} particiones de parcelas vecinas.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="360" />
        <source>Of {plot_count} plots drawn at random, {accuracy:.0%} were right.</source>
        <comment>validation_random_plots</comment>
        <translation>De {plot_count} parcelas elegidas al azar, se acertó el {accuracy:.0%}.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="361" />
        <source>R² {r2:.2f}, root mean square error {rmse:.3g}{unit}.</source>
        <comment>validation_yield_error</comment>
        <translation>R² {r2:.2f}, raíz del error cuadrático medio {rmse:.3g}{unit}.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="362" />
        <source>The 90% intervals are ±{half_width:.3g}{unit}, and held {coverage:.0%} of the yields.</source>
        <comment>validation_yield_intervals</comment>
        <translation>Los intervalos del 90% son de ±{half_width:.3g}{unit}, y contuvieron el {coverage:.0%} de los rendimientos.</translation>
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
        <translation>son códigos de valor faltante</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="366" />
        <source>are extreme outliers among the yields</source>
        <comment>values_are_yield_outliers</comment>
        <translation>son extremadamente atípicos entre los rendimientos</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="367" />
        <source>{path}: these {column} values {reason}, and are excluded: {values}.</source>
        <comment>values_excluded</comment>
        <translation>{path}: estos valores de {column} {reason}, y se excluyen: {values}.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="368" />
        <source>are not numbers</source>
        <comment>values_not_numeric</comment>
        <translation>no son números</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="369" />
        <source>are outside the scale {scale} (name another with --scale)</source>
        <comment>values_outside_inferred_scale</comment>
        <translation>están fuera de la escala {scale} (indique otra con --scale)</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="370" />
        <source>are outside the scale {scale}</source>
        <comment>values_outside_scale</comment>
        <translation>están fuera de la escala {scale}</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="371" />
        <source>{path}: cannot be shown ({error_type}: {reason}). Run the study again.</source>
        <comment>view_request_failed</comment>
        <translation>{path}: no se puede mostrar ({error_type}: {reason}). Ejecute el estudio de nuevo.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="372" />
        <source>{model}: was hardly better than guessing in its validation.</source>
        <comment>weak_model_used</comment>
        <translation>{model}: apenas superó al azar en su validación.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="373" />
        <source>{path}: has several rows and no column {column}. Under [weather], set date to the column of dates, or select the row of this season with where = {{ COLUMN = "VALUE" }}.</source>
        <comment>weather_date_column_missing</comment>
        <translation>{path}: tiene varias filas y ninguna columna {column}. En [weather], defina date como la columna de fechas, o seleccione la fila de esta campaña con where = {{ COLUMN = "VALUE" }}.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="374" />
        <source>{path}: covers {day_count} of the {expected_count} days from a month before the first flight to the last flight. Add the missing days.</source>
        <comment>weather_days_missing</comment>
        <translation>{path}: cubre {day_count} de los {expected_count} días que van desde un mes antes del primer vuelo hasta el último. Añada los días que faltan.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="375" />
        <source>{path}: has several rows for one date. Keep one row for each day.</source>
        <comment>weather_duplicate_dates</comment>
        <translation>{path}: tiene varias filas para una misma fecha. Conserve una fila por día.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="376" />
        <source>{path}: a row has an invalid date ({detail}). Correct it.</source>
        <comment>weather_invalid_date</comment>
        <translation>{path}: una fila tiene una fecha no válida ({detail}). Corríjala.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="377" />
        <source>{path}: is not used. Only a yield model that was fitted on several seasons uses weather.</source>
        <comment>weather_not_used</comment>
        <translation>{path}: no se usa. Solo un modelo de rendimiento ajustado con varias campañas usa datos meteorológicos.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="378" />
        <source>{path}: has no numeric column. Add the weather variables.</source>
        <comment>weather_without_numbers</comment>
        <translation>{path}: no tiene columnas numéricas. Añada las variables meteorológicas.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="379" />
        <source>WebGPU found no GPU</source>
        <comment>webgpu_adapter_missing</comment>
        <translation>WebGPU no encontró ninguna GPU</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="380" />
        <source>{path}: its process died twice, last with exit status {exit_status}. Memory may have run out, or a file may be corrupt. Run this study alone with plotsight run.</source>
        <comment>worker_process_died</comment>
        <translation>{path}: su proceso terminó de forma anómala dos veces, la última con el código de salida {exit_status}. Puede que se agotara la memoria o que un archivo esté dañado. Ejecute este estudio por separado con plotsight run.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="381" />
        <source>{path}: the worker has PlotSight {worker_version}. Install {expected_version} on every worker.</source>
        <comment>worker_version_mismatch</comment>
        <translation>{path}: el worker tiene PlotSight {worker_version}. Instale {expected_version} en todos los workers.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="382" />
        <source>Writing maps</source>
        <comment>writing_maps</comment>
        <translation>Escribiendo los mapas</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="383" />
        <source>Writing the model</source>
        <comment>writing_model</comment>
        <translation>Escribiendo el modelo</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="384" />
        <source>Writing tables</source>
        <comment>writing_report_tables</comment>
        <translation>Escribiendo las tablas</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="385" />
        <source>Writing results</source>
        <comment>writing_results</comment>
        <translation>Escribiendo los resultados</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="386" />
        <source>{path}: {yield_count} yields are excluded, because their groups have fewer than {min_count} yields, or only equal ones.</source>
        <comment>yield_groups_too_small</comment>
        <translation>{path}: se excluyen {yield_count} rendimientos, porque sus grupos tienen menos de {min_count} rendimientos, o todos iguales.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="387" />
        <source>{study}: {plot_count} plots get a yield index but no yield, because the yield level does not transfer to another site, season or group. For yields, fill in the column {column} for {min_plot_count} or more plots of each group.</source>
        <comment>yield_level_unknown</comment>
        <translation>{study}: {plot_count} parcelas reciben un índice de rendimiento, pero no un rendimiento, porque el nivel de rendimiento no se transfiere a otra localidad, campaña o grupo. Para obtener rendimientos, rellene la columna {column} en {min_plot_count} o más parcelas de cada grupo.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="388" />
        <source>{path}: column {column} holds the yields of {training_study}, which had other imagery, so it is not used. Replace them with this season's yields.</source>
        <comment>yields_from_other_season</comment>
        <translation>{path}: la columna {column} contiene los rendimientos de {training_study}, que tenía otras imágenes, así que no se usa. Sustitúyalos por los de esta campaña.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="389" />
        <source>These fields have faded, so a weak zone may only be ripening earlier: {plot_ids}.</source>
        <comment>zones_after_fading</comment>
        <translation>Estos lotes han perdido verdor, así que una zona débil puede estar solo madurando antes: {plot_ids}.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="390" />
        <source>{path}: has no health map of {date}. Give one of {dates}.</source>
        <comment>zones_date_not_mapped</comment>
        <translation>{path}: no tiene mapa de sanidad del {date}. Indique una de estas fechas: {dates}.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="391" />
        <source>These fields are ripening, so a weak zone may only be ripening earlier: {plot_ids}.</source>
        <comment>zones_while_ripening</comment>
        <translation>Estos lotes están madurando, así que una zona débil puede estar solo madurando antes: {plot_ids}.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="392" />
        <source>These fields have no cloud mask, so haze or a cloud's shadow may be mistaken for weak crop: {plot_ids}.</source>
        <comment>zones_without_cloud_mask</comment>
        <translation>Estos lotes no tienen máscara de nubes, así que la bruma o la sombra de una nube puede confundirse con cultivo débil: {plot_ids}.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="393" />
        <source>{path}: has no health maps. Give the results of plotsight run on colour or spectral imagery.</source>
        <comment>zones_without_health_maps</comment>
        <translation>{path}: no tiene mapas de sanidad. Indique los resultados de plotsight run con imágenes en color o espectrales.</translation>
    </message>
    <message>
        <location filename="../engine_messages.py" line="394" />
        <source>These fields were flown without NIR, so shadows and seams may be mistaken for weak crop: {plot_ids}.</source>
        <comment>zones_without_nir</comment>
        <translation>Estos lotes se volaron sin NIR, así que las sombras y las costuras del mosaico pueden confundirse con cultivo débil: {plot_ids}.</translation>
    </message>
</context><context>
    <name>EnginePage</name>
    <message>
        <location filename="../plugin/install/page.py" line="45" />
        <source>Builds the engine in a folder of its own. QGIS's Python is not changed.</source>
        <translation>Instala el motor en una carpeta propia. El Python de QGIS no se modifica.</translation>
    </message>
    <message>
        <location filename="../plugin/install/page.py" line="47" />
        <source>Check</source>
        <translation>Comprobar</translation>
    </message>
    <message>
        <location filename="../plugin/install/page.py" line="48" />
        <source>Tests the engine, and names any fault and its fix.</source>
        <translation>Prueba el motor e indica cualquier fallo y su solución.</translation>
    </message>
    <message>
        <location filename="../plugin/install/page.py" line="49" />
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <location filename="../plugin/install/page.py" line="50" />
        <source>Stops, and leaves any earlier engine as it is.</source>
        <translation>Se detiene y deja el motor anterior como está.</translation>
    </message>
    <message>
        <location filename="../plugin/install/page.py" line="54" />
        <source>Copy this into a report of a problem.</source>
        <translation>Copie esto al informar de un problema.</translation>
    </message>
    <message>
        <location filename="../plugin/install/page.py" line="55" />
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <location filename="../plugin/install/page.py" line="110" />
        <source>Checking the engine.</source>
        <translation>Comprobando el motor.</translation>
    </message>
    <message>
        <location filename="../plugin/install/page.py" line="144" />
        <source>Cancelled. Nothing was changed.</source>
        <translation>Cancelado. No se cambió nada.</translation>
    </message>
    <message>
        <location filename="../plugin/install/page.py" line="145" />
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <location filename="../plugin/install/page.py" line="156" />
        <source>Installing the engine. You can go on using QGIS.</source>
        <translation>Instalando el motor. Puede seguir usando QGIS.</translation>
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
        <translation>Instalando el motor con los paquetes de calibración, que añaden unos {} a la descarga. Puede seguir usando QGIS.</translation>
    </message>
    <message>
        <location filename="../plugin/install/page.py" line="167" />
        <source>Install the engine</source>
        <translation>Instalar el motor</translation>
    </message>
    <message>
        <location filename="../plugin/install/page.py" line="169" />
        <source>The engine is ready.</source>
        <translation>El motor está listo.</translation>
    </message>
    <message>
        <location filename="../plugin/install/page.py" line="169" />
        <source>Install again</source>
        <translation>Reinstalar</translation>
    </message>
    <message>
        <location filename="../plugin/install/page.py" line="171" />
        <source>The engine is from another version of PlotSight, or has moved.</source>
        <translation>El motor es de otra versión de PlotSight o se ha movido.</translation>
    </message>
    <message>
        <location filename="../plugin/install/page.py" line="174" />
        <source>Update the engine</source>
        <translation>Actualizar el motor</translation>
    </message>
    <message>
        <location filename="../plugin/install/page.py" line="176" />
        <source>Using the engine {}.</source>
        <translation>Se usa el motor {}.</translation>
    </message>
    <message>
        <location filename="../plugin/install/page.py" line="180" />
        <source>{} is not there. Choose another engine, or install one.</source>
        <translation>{} no existe. Elija otro motor o instale uno.</translation>
    </message>
    <message>
        <location filename="../plugin/install/page.py" line="183" />
        <source>{} is version {}, but the plugin is {}. Update it, or install one.</source>
        <translation>{} es de la versión {}, pero el complemento es de la {}. Actualice ese motor o instale otro.</translation>
    </message>
    <message>
        <location filename="../plugin/install/page.py" line="191" />
        <source>PlotSight works with an engine of its own, outside QGIS. Installing it downloads about 300 MB, or over 1 GB for an NVIDIA card, and needs no administrator.</source>
        <translation>PlotSight usa un motor propio, fuera de QGIS. Su instalación descarga unos 300 MB, o más de 1 GB para una tarjeta NVIDIA, y no requiere administrador.</translation>
    </message>
    <message>
        <location filename="../plugin/install/page.py" line="211" />
        <source>The engine works.</source>
        <translation>El motor funciona.</translation>
    </message>
</context><context>
    <name>EngineProcess</name>
    <message>
        <location filename="../plugin/client/engine_process.py" line="56" />
        <source>The engine is not installed. Install it under Settings.</source>
        <translation>El motor no está instalado. Instálelo en la pestaña Configuración.</translation>
    </message>
    <message>
        <location filename="../plugin/client/engine_process.py" line="111" />
        <source>The engine stopped without a result. Check the engine under Settings, and see PlotSight in the Log Messages panel.</source>
        <translation>El motor se detuvo sin resultado. Compruébelo en la pestaña Configuración y consulte PlotSight en el panel Mensajes del registro.</translation>
    </message>
    <message>
        <location filename="../plugin/client/engine_process.py" line="119" />
        <source>{} could not be started. Install the engine again under Settings.</source>
        <translation>No se pudo iniciar {}. Reinstale el motor en la pestaña Configuración.</translation>
    </message>
</context><context>
    <name>FieldBookForm</name>
    <message>
        <location filename="../plugin/study/field_book_form.py" line="41" />
        <source>Tables</source>
        <translation>Tablas</translation>
    </message>
    <message>
        <location filename="../plugin/study/field_book_form.py" line="42" />
        <source>None: use the layer's columns</source>
        <translation>Ninguno: usar las columnas de la capa</translation>
    </message>
    <message>
        <location filename="../plugin/study/field_book_form.py" line="43" />
        <source>A CSV or Excel file with a row for each plot: lines, scores, yields.</source>
        <translation>Un archivo CSV o Excel con una fila por parcela: líneas, puntuaciones, rendimientos.</translation>
    </message>
    <message>
        <location filename="../plugin/study/field_book_form.py" line="46" />
        <source>Needed only if several sheets have the id column.</source>
        <translation>Solo es necesaria si varias hojas tienen la columna de ID.</translation>
    </message>
    <message>
        <location filename="../plugin/study/field_book_form.py" line="48" />
        <source>The book's column with the same ids as the plot layer.</source>
        <translation>La columna del libro con los mismos ID que la capa de parcelas.</translation>
    </message>
    <message>
        <location filename="../plugin/study/field_book_form.py" line="52" />
        <source>The line or variety. The report ranks them.</source>
        <translation>La línea o variedad. El informe las clasifica.</translation>
    </message>
    <message>
        <location filename="../plugin/study/field_book_form.py" line="53" />
        <source>With the column, a plot's place in the trial.</source>
        <translation>Con la columna, la posición de la parcela en el ensayo.</translation>
    </message>
    <message>
        <location filename="../plugin/study/field_book_form.py" line="54" />
        <source>With the row, a plot's place in the trial.</source>
        <translation>Con la fila, la posición de la parcela en el ensayo.</translation>
    </message>
    <message>
        <location filename="../plugin/study/field_book_form.py" line="55" />
        <source>The replicate of the trial's design.</source>
        <translation>La repetición en el diseño del ensayo.</translation>
    </message>
    <message>
        <location filename="../plugin/study/field_book_form.py" line="56" />
        <source>The block of the trial's design.</source>
        <translation>El bloque en el diseño del ensayo.</translation>
    </message>
    <message>
        <location filename="../plugin/study/field_book_form.py" line="60" />
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <location filename="../plugin/study/field_book_form.py" line="61" />
        <source>Sheet</source>
        <translation>Hoja</translation>
    </message>
    <message>
        <location filename="../plugin/study/field_book_form.py" line="62" />
        <source>Plot id</source>
        <translation>ID de parcela</translation>
    </message>
    <message>
        <location filename="../plugin/study/field_book_form.py" line="63" />
        <source>Only rows</source>
        <translation>Solo las filas</translation>
    </message>
    <message>
        <location filename="../plugin/study/field_book_form.py" line="64" />
        <source>Genotype</source>
        <translation>Genotipo</translation>
    </message>
    <message>
        <location filename="../plugin/study/field_book_form.py" line="65" />
        <source>Row</source>
        <translation>Fila</translation>
    </message>
    <message>
        <location filename="../plugin/study/field_book_form.py" line="66" />
        <source>Column</source>
        <translation>Columna</translation>
    </message>
    <message>
        <location filename="../plugin/study/field_book_form.py" line="67" />
        <source>Replicate</source>
        <translation>Repetición</translation>
    </message>
    <message>
        <location filename="../plugin/study/field_book_form.py" line="68" />
        <source>Block</source>
        <translation>Bloque</translation>
    </message>
</context><context>
    <name>FlightsPage</name>
    <message>
        <location filename="../plugin/study/flights_page.py" line="53" />
        <source>Are these bands right?</source>
        <translation>¿Son correctas las bandas?</translation>
    </message>
    <message>
        <location filename="../plugin/study/flights_page.py" line="58" />
        <source>1. Add your mosaics. Their dates and sensors are read from their names.

2. Under Plots, choose or draw the outlines.

3. Press Run.</source>
        <translation>1. Añada sus mosaicos. Las fechas y los sensores se leen de sus nombres.

2. En la pestaña Parcelas, elija o dibuje los contornos.

3. Pulse Ejecutar.</translation>
    </message>
    <message>
        <location filename="../plugin/study/flights_page.py" line="97" />
        <source>Flights: {}</source>
        <translation>Vuelos: {}</translation>
    </message>
    <message>
        <location filename="../plugin/study/flights_page.py" line="115" />
        <source>{} has another CRS in QGIS than in its file. Export it as a GeoTIFF, and use that.</source>
        <translation>{} tiene en QGIS un SRC distinto al de su archivo. Exporte la capa como GeoTIFF y use ese archivo.</translation>
    </message>
    <message>
        <location filename="../plugin/study/flights_page.py" line="126" />
        <source>The project has no image that is a file. Add a folder instead.</source>
        <translation>El proyecto no tiene ninguna imagen que sea un archivo. Añada una carpeta.</translation>
    </message>
    <message>
        <location filename="../plugin/study/flights_page.py" line="179" />
        <source>Files that are unreadable or have no position were left out: {} ({})</source>
        <translation>Se omitieron archivos ilegibles o sin georreferenciar: {} ({})</translation>
    </message>
    <message>
        <location filename="../plugin/study/flights_page.py" line="185" />
        <source>No new image was found. Choose a folder with GeoTIFF mosaics.</source>
        <translation>No se encontró ninguna imagen nueva. Elija una carpeta con mosaicos GeoTIFF.</translation>
    </message>
    <message>
        <location filename="../plugin/study/flights_page.py" line="217" />
        <source>Folder of mosaics</source>
        <translation>Carpeta de mosaicos</translation>
    </message>
    <message>
        <location filename="../plugin/study/flights_page.py" line="221" />
        <source>Mosaics</source>
        <translation>Mosaicos</translation>
    </message>
    <message>
        <location filename="../plugin/study/flights_page.py" line="226" />
        <source>Add folder…</source>
        <translation>Añadir carpeta…</translation>
    </message>
    <message>
        <location filename="../plugin/study/flights_page.py" line="227" />
        <source>Add all mosaics in a folder and its subfolders.</source>
        <translation>Añade todos los mosaicos de una carpeta y sus subcarpetas.</translation>
    </message>
    <message>
        <location filename="../plugin/study/flights_page.py" line="231" />
        <source>Add files…</source>
        <translation>Añadir archivos…</translation>
    </message>
    <message>
        <location filename="../plugin/study/flights_page.py" line="232" />
        <source>Add mosaics, the files of single bands, or Sentinel-2 ZIPs.</source>
        <translation>Añade mosaicos, archivos de bandas sueltas o ZIP de Sentinel-2.</translation>
    </message>
    <message>
        <location filename="../plugin/study/flights_page.py" line="236" />
        <source>Add layers</source>
        <translation>Añadir capas</translation>
    </message>
    <message>
        <location filename="../plugin/study/flights_page.py" line="236" />
        <source>Add the images of this project.</source>
        <translation>Añade las imágenes de este proyecto.</translation>
    </message>
    <message>
        <location filename="../plugin/study/flights_page.py" line="243" />
        <source>Change the date, sensor or bands of the selected images</source>
        <translation>Cambiar la fecha, el sensor o las bandas de las imágenes seleccionadas</translation>
    </message>
    <message>
        <location filename="../plugin/study/flights_page.py" line="248" />
        <source>Show the selected image on the map</source>
        <translation>Mostrar la imagen seleccionada en el mapa</translation>
    </message>
    <message>
        <location filename="../plugin/study/flights_page.py" line="253" />
        <source>Join the selected one-band files into one image</source>
        <translation>Unir los archivos de una banda seleccionados en una imagen</translation>
    </message>
    <message>
        <location filename="../plugin/study/flights_page.py" line="258" />
        <source>Take the selected images off the list</source>
        <translation>Quitar de la lista las imágenes seleccionadas</translation>
    </message>
    <message>
        <location filename="../plugin/study/flights_page.py" line="275" />
        <source>By default the plot layer's name</source>
        <translation>Por defecto, el nombre de la capa</translation>
    </message>
    <message>
        <location filename="../plugin/study/flights_page.py" line="276" />
        <source>Such as Fargo 2024. Results and reports carry it.</source>
        <translation>Por ejemplo, Obregón 2024. Aparece en los resultados e informes.</translation>
    </message>
    <message>
        <location filename="../plugin/study/flights_page.py" line="278" />
        <source>Such as wheat. Reports never pool different crops.</source>
        <translation>Por ejemplo, trigo. Los informes nunca mezclan cultivos distintos.</translation>
    </message>
    <message>
        <location filename="../plugin/study/flights_page.py" line="280" />
        <source>Helps a model carry over to another season.</source>
        <translation>Ayuda a aplicar un modelo a otra campaña.</translation>
    </message>
    <message>
        <location filename="../plugin/study/flights_page.py" line="282" />
        <source>Later flights do not count for lodging or yield.</source>
        <translation>Los vuelos posteriores no cuentan para el encamado ni el rendimiento.</translation>
    </message>
    <message>
        <location filename="../plugin/study/flights_page.py" line="285" />
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <location filename="../plugin/study/flights_page.py" line="286" />
        <source>Crop</source>
        <translation>Cultivo</translation>
    </message>
    <message>
        <location filename="../plugin/study/flights_page.py" line="288" />
        <source>Sown</source>
        <translation>Siembra</translation>
    </message>
    <message>
        <location filename="../plugin/study/flights_page.py" line="289" />
        <source>Harvested</source>
        <translation>Cosecha</translation>
    </message>
    <message>
        <location filename="../plugin/study/flights_page.py" line="293" />
        <source>Name, crop and season</source>
        <translation>Nombre, cultivo y campaña</translation>
    </message>
</context><context>
    <name>ImageDialog</name>
    <message>
        <location filename="../plugin/study/image_dialog.py" line="48" />
        <source>{} images</source>
        <translation>{} imágenes</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_dialog.py" line="55" />
        <source>Files, in order: {}</source>
        <translation>Archivos, en orden: {}</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_dialog.py" line="71" />
        <source>The day of the flight. A terrain model needs none.</source>
        <translation>El día del vuelo. Un modelo del terreno no necesita fecha.</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_dialog.py" line="76" />
        <source>Several</source>
        <translation>Varias</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_dialog.py" line="78" />
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_dialog.py" line="82" />
        <source>d MMMM yyyy</source>
        <translation>d 'de' MMMM 'de' yyyy</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_dialog.py" line="84" />
        <source>Take this date</source>
        <translation>Usar esta fecha</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_dialog.py" line="90" />
        <source>The name may mean</source>
        <translation>El nombre puede indicar</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_dialog.py" line="91" />
        <source>What the image holds.</source>
        <translation>Lo que contiene la imagen.</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_dialog.py" line="93" />
        <source>Sensor</source>
        <translation>Sensor</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_dialog.py" line="96" />
        <source>Tell from the season</source>
        <translation>Deducir de la campaña</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_dialog.py" line="97" />
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_dialog.py" line="98" />
        <source>Ripening</source>
        <translation>En maduración</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_dialog.py" line="100" />
        <source>Yellowing is called disease or deficiency only in a crop that should be green.</source>
        <translation>El amarillamiento solo se considera enfermedad o deficiencia en un cultivo que debería estar verde.</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_dialog.py" line="105" />
        <source>Crop stage</source>
        <translation>Etapa del cultivo</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_dialog.py" line="110" />
        <source>Pick the camera and software, or type the bands in file order: red, green, blue, red_edge, nir. Wavelengths in nm work too.</source>
        <translation>Elija la cámara y el software o escriba las bandas en el orden del archivo: red, green, blue, red_edge, nir. También sirven longitudes de onda en nm.</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_dialog.py" line="119" />
        <source>Pick a camera, or type: blue, green, red, red_edge, nir</source>
        <translation>Elija una cámara o escriba: blue, green, red, red_edge, nir</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_dialog.py" line="123" />
        <source>Band order</source>
        <translation>Orden de bandas</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_dialog.py" line="125" />
        <source>Keep this order even if the pixels speak against it</source>
        <translation>Mantener este orden aunque los píxeles lo contradigan</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_dialog.py" line="128" />
        <source>For a purple crop or blue mulch, for example.</source>
        <translation>Para un cultivo morado o un acolchado azul, por ejemplo.</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_dialog.py" line="136" />
        <source>Scale</source>
        <translation>Escala</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_dialog.py" line="137" />
        <source>Offset</source>
        <translation>Desplazamiento</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_dialog.py" line="149" />
        <location filename="../plugin/study/image_dialog.py" line="139" />
        <source>From the file</source>
        <translation>Del archivo</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_dialog.py" line="141" />
        <source>Stored value × scale + offset is reflectance, temperature or height. A scale may be written as 0.0001 or 1/32768.</source>
        <translation>Valor almacenado × escala + desplazamiento da la reflectancia, la temperatura o la altura. La escala puede escribirse como 0.0001 o 1/32768.</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_dialog.py" line="150" />
        <source>Of temperatures or heights.</source>
        <translation>De las temperaturas o alturas.</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_dialog.py" line="153" />
        <source>Unit</source>
        <translation>Unidad</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_dialog.py" line="194" />
        <source>{} can be read in two ways. Leave out any thousands separator.</source>
        <translation>{} puede leerse de dos formas. No use separador de miles.</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_dialog.py" line="201" />
        <source>{} is not a number. Type one such as 0.0001.</source>
        <translation>{} no es un número. Escriba uno como 0.0001, con punto decimal.</translation>
    </message>
</context><context>
    <name>ImageTable</name>
    <message>
        <location filename="../plugin/study/image_table.py" line="20" />
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_table.py" line="20" />
        <source>Sensor</source>
        <translation>Sensor</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_table.py" line="20" />
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_table.py" line="27" />
        <source>Images of one date make a flight. Double-click one to change it.</source>
        <translation>Las imágenes de una misma fecha forman un vuelo. Haga doble clic en una para cambiarla.</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_table.py" line="46" />
        <source>All dates</source>
        <translation>Todas las fechas</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_table.py" line="46" />
        <source>Which date?</source>
        <translation>¿Qué fecha?</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_table.py" line="52" />
        <source>The date is from the file's name.</source>
        <translation>La fecha procede del nombre del archivo.</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_table.py" line="53" />
        <source>The date is from the file's metadata.</source>
        <translation>La fecha procede de los metadatos del archivo.</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_table.py" line="54" />
        <source>The date is from a folder's name.</source>
        <translation>La fecha procede del nombre de una carpeta.</translation>
    </message>
    <message>
        <location filename="../plugin/study/image_table.py" line="61" />
        <source>Double-click to say what it holds.</source>
        <translation>Haga doble clic para indicar qué contiene.</translation>
    </message>
</context><context>
    <name>InstallOptions</name>
    <message>
        <location filename="../plugin/install/options.py" line="24" />
        <source>Installation options</source>
        <translation>Opciones de instalación</translation>
    </message>
    <message>
        <location filename="../plugin/install/options.py" line="27" />
        <source>Best for this computer</source>
        <translation>El mejor para este equipo</translation>
    </message>
    <message>
        <location filename="../plugin/install/options.py" line="28" />
        <source>NVIDIA card (CUDA)</source>
        <translation>Tarjeta NVIDIA (CUDA)</translation>
    </message>
    <message>
        <location filename="../plugin/install/options.py" line="29" />
        <source>Other card (WebGPU)</source>
        <translation>Otra tarjeta (WebGPU)</translation>
    </message>
    <message>
        <location filename="../plugin/install/options.py" line="30" />
        <source>Processor only</source>
        <translation>Solo el procesador</translation>
    </message>
    <message>
        <location filename="../plugin/install/options.py" line="34" />
        <source>From the internet</source>
        <translation>De internet</translation>
    </message>
    <message>
        <location filename="../plugin/install/options.py" line="35" />
        <source>From the internet, and keep a copy</source>
        <translation>De internet, guardando una copia</translation>
    </message>
    <message>
        <location filename="../plugin/install/options.py" line="36" />
        <source>From a folder of wheels</source>
        <translation>De una carpeta de wheels</translation>
    </message>
    <message>
        <location filename="../plugin/install/options.py" line="38" />
        <source>Add its packages now</source>
        <translation>Añadir sus paquetes ahora</translation>
    </message>
    <message>
        <location filename="../plugin/install/options.py" line="45" />
        <source>Device</source>
        <translation>Dispositivo</translation>
    </message>
    <message>
        <location filename="../plugin/install/options.py" line="45" />
        <source>CUDA adds a download of over 1 GB.</source>
        <translation>CUDA añade más de 1 GB a la descarga.</translation>
    </message>
    <message>
        <location filename="../plugin/install/options.py" line="47" />
        <source>Calibration</source>
        <translation>Calibración</translation>
    </message>
    <message>
        <location filename="../plugin/install/options.py" line="49" />
        <source>Otherwise they are added when you first calibrate a model.</source>
        <translation>Si no, se añaden la primera vez que calibre un modelo.</translation>
    </message>
    <message>
        <location filename="../plugin/install/options.py" line="51" />
        <source>Folder</source>
        <translation>Carpeta</translation>
    </message>
    <message>
        <location filename="../plugin/install/options.py" line="51" />
        <source>Where the engine is installed.</source>
        <translation>Dónde se instala el motor.</translation>
    </message>
    <message>
        <location filename="../plugin/install/options.py" line="53" />
        <source>Packages</source>
        <translation>Paquetes</translation>
    </message>
    <message>
        <location filename="../plugin/install/options.py" line="55" />
        <source>For a computer without internet, keep a copy on one that has it.</source>
        <translation>Para un equipo sin internet, guarde una copia en otro que tenga conexión.</translation>
    </message>
    <message>
        <location filename="../plugin/install/options.py" line="58" />
        <source>Wheels</source>
        <translation>Wheels</translation>
    </message>
    <message>
        <location filename="../plugin/install/options.py" line="60" />
        <source>The folder with the copy of the packages.</source>
        <translation>La carpeta con la copia de los paquetes.</translation>
    </message>
    <message>
        <location filename="../plugin/install/options.py" line="63" />
        <source>Existing engine</source>
        <translation>Motor existente</translation>
    </message>
    <message>
        <location filename="../plugin/install/options.py" line="65" />
        <source>A plotsight program that you installed with pip, to be used instead.</source>
        <translation>Un programa plotsight que instaló con pip, para usarlo en lugar de este motor.</translation>
    </message>
    <message>
        <location filename="../plugin/install/options.py" line="78" />
        <source>Choose a folder for the engine.</source>
        <translation>Elija una carpeta para el motor.</translation>
    </message>
    <message>
        <location filename="../plugin/install/options.py" line="82" />
        <source>Choose the folder of wheels.</source>
        <translation>Elija la carpeta de wheels.</translation>
    </message>
</context><context>
    <name>InstallThread</name>
    <message>
        <location filename="../plugin/install/build.py" line="70" />
        <source>Another QGIS is installing into {}. Wait for it, and try again.</source>
        <translation>Otro QGIS está instalando en {}. Espere a que termine y vuelva a intentarlo.</translation>
    </message>
    <message>
        <location filename="../plugin/install/build.py" line="82" />
        <source>{}: {}. Choose another folder, and try again.</source>
        <translation>{}: {}. Elija otra carpeta y vuelva a intentarlo.</translation>
    </message>
    <message>
        <location filename="../plugin/install/build.py" line="89" />
        <source>Looking at this computer</source>
        <translation>Examinando este equipo</translation>
    </message>
    <message>
        <location filename="../plugin/install/build.py" line="145" />
        <location filename="../plugin/install/build.py" line="95" />
        <source>Fetching {}</source>
        <translation>Descargando {}</translation>
    </message>
    <message>
        <location filename="../plugin/install/build.py" line="108" />
        <source>Setting up Python</source>
        <translation>Preparando Python</translation>
    </message>
    <message>
        <location filename="../plugin/install/build.py" line="114" />
        <source>Testing the engine</source>
        <translation>Probando el motor</translation>
    </message>
    <message>
        <location filename="../plugin/install/build.py" line="134" />
        <source>Fetching packages</source>
        <translation>Descargando paquetes</translation>
    </message>
    <message>
        <location filename="../plugin/install/build.py" line="138" />
        <source>Installing {} ({} of {})</source>
        <translation>Instalando {} ({} de {})</translation>
    </message>
    <message>
        <location filename="../plugin/install/build.py" line="149" />
        <source>Python could not be added to the copy, so the other computer needs Python {}.</source>
        <translation>No se pudo añadir Python a la copia, así que el otro equipo necesita Python {}.</translation>
    </message>
    <message>
        <location filename="../plugin/install/build.py" line="152" />
        <source>Building the engine</source>
        <translation>Compilando el motor</translation>
    </message>
    <message>
        <location filename="../plugin/install/build.py" line="170" />
        <source>The new engine failed its test. {}</source>
        <translation>El nuevo motor no superó la prueba. {}</translation>
    </message>
</context><context>
    <name>ModelFilesForm</name>
    <message>
        <location filename="../plugin/dock/model_files.py" line="24" />
        <source>Health</source>
        <translation>Sanidad</translation>
    </message>
    <message>
        <location filename="../plugin/dock/model_files.py" line="24" />
        <source>Bundled symptoms</source>
        <translation>Modelo de síntomas incluido</translation>
    </message>
    <message>
        <location filename="../plugin/dock/model_files.py" line="25" />
        <source>Lodging</source>
        <translation>Encamado</translation>
    </message>
    <message>
        <location filename="../plugin/dock/model_files.py" line="25" />
        <source>From heights</source>
        <translation>Según las alturas</translation>
    </message>
    <message>
        <location filename="../plugin/dock/model_files.py" line="26" />
        <source>Yield</source>
        <translation>Rendimiento</translation>
    </message>
    <message>
        <location filename="../plugin/dock/model_files.py" line="26" />
        <source>Bundled index</source>
        <translation>Índice incluido</translation>
    </message>
    <message>
        <location filename="../plugin/dock/model_files.py" line="29" />
        <source>Models</source>
        <translation>Modelos</translation>
    </message>
    <message>
        <location filename="../plugin/dock/model_files.py" line="31" />
        <source>A calibrated model, which every run uses. Clear it to go back.</source>
        <translation>Un modelo calibrado, que se usa en cada ejecución. Bórrelo de aquí para volver al predeterminado.</translation>
    </message>
</context><context>
    <name>PlotSight</name>
    <message>
        <location filename="../declared_labels.py" line="1" />
        <source>A flight after harvest was left out</source>
        <translation>Se descartó un vuelo posterior a la cosecha</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="2" />
        <source>A flight gave no height</source>
        <translation>Un vuelo no dio la altura</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="3" />
        <source>A flight is shifted against the plots</source>
        <translation>Un vuelo está desplazado respecto a las parcelas</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="4" />
        <source>A flight missed the plot</source>
        <translation>Un vuelo no cubrió esta parcela</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="5" />
        <source>A flight saw only part of the plot</source>
        <translation>Un vuelo solo cubrió parte de ella</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="6" />
        <source>A flight's bands are misaligned</source>
        <translation>Las bandas de un vuelo están desalineadas</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="7" />
        <source>A flight's reflectance is implausible</source>
        <translation>La reflectancia de un vuelo es inverosímil</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="8" />
        <source>A thermal band is in an unknown unit</source>
        <translation>Una banda térmica tiene una unidad desconocida</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="9" />
        <source>Alley share of the outline</source>
        <translation>Fracción de pasillo en el contorno</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="10" />
        <source>An unreliable DSM was left out</source>
        <translation>Se descartó un MDS poco fiable</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="11" />
        <source>Background</source>
        <translation>Fondo</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="12" />
        <source>Canopy cover</source>
        <translation>Cobertura del dosel</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="13" />
        <source>Canopy temperature</source>
        <translation>Temperatura del dosel</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="14" />
        <source>Confidence in the lodging grade</source>
        <translation>Confianza en el grado de encamado</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="15" />
        <source>DSM pixel size</source>
        <translation>Tamaño de píxel del MDS</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="16" />
        <source>GLCM contrast</source>
        <translation>Contraste GLCM</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="17" />
        <source>GLCM correlation</source>
        <translation>Correlación GLCM</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="18" />
        <source>GLCM dissimilarity</source>
        <translation>Disimilitud GLCM</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="19" />
        <source>GLCM entropy</source>
        <translation>Entropía GLCM</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="20" />
        <source>GLCM homogeneity</source>
        <translation>Homogeneidad GLCM</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="21" />
        <source>GLCM mean</source>
        <translation>Media GLCM</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="22" />
        <source>GLCM second moment</source>
        <translation>Segundo momento GLCM</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="23" />
        <source>GLCM variance</source>
        <translation>Varianza GLCM</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="24" />
        <source>Green cover</source>
        <translation>Cobertura verde</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="25" />
        <source>Health classes</source>
        <translation>Clases de sanidad</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="26" />
        <source>Health index</source>
        <translation>Índice de sanidad</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="27" />
        <source>Health index of the canopy</source>
        <translation>Índice de sanidad del dosel</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="28" />
        <source>Health score</source>
        <translation>Puntuación de sanidad</translation>
    </message>
    <message>
        <location filename="../plugin/regions/atlas_texts.py" line="20" />
        <location filename="../declared_labels.py" line="29" />
        <source>Healthy</source>
        <translation>Sano</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="30" />
        <source>Healthy share of the canopy</source>
        <translation>Fracción sana del dosel</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="31" />
        <source>Height</source>
        <translation>Altura</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="32" />
        <source>Lodged share, from heights</source>
        <translation>Fracción encamada, según las alturas</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="33" />
        <source>Lodging grade</source>
        <translation>Grado de encamado</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="34" />
        <source>Lodging needs a DSM, or your scores</source>
        <translation>El encamado requiere un MDS o sus puntuaciones</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="35" />
        <source>Lodging score</source>
        <translation>Puntuación de encamado</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="36" />
        <source>Mean canopy height</source>
        <translation>Altura media del dosel</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="37" />
        <source>Mean height</source>
        <translation>Altura media</translation>
    </message>
    <message>
        <location filename="../plugin/regions/atlas_texts.py" line="21" />
        <location filename="../declared_labels.py" line="38" />
        <source>Mild disease</source>
        <translation>Enfermedad leve</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="39" />
        <source>No DSM showed the crop tall enough to measure lodging</source>
        <translation>Ningún MDS la mostró con altura suficiente para medir el encamado</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="40" />
        <source>No flight saw the plot green, so its yield is unknown</source>
        <translation>Ningún vuelo la vio verde, así que no hay estimación de rendimiento</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="41" />
        <source>No imagery gave a health index</source>
        <translation>Ninguna imagen dio un índice de sanidad</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="42" />
        <source>No imagery tells plants from soil</source>
        <translation>Ninguna imagen distingue las plantas del suelo</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="43" />
        <source>No plant was seen on some date</source>
        <translation>En alguna fecha no se vieron plantas</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="44" />
        <source>Nothing tells whether the yellowing is ripening</source>
        <translation>Nada indica si su amarillamiento es maduración</translation>
    </message>
    <message>
        <location filename="../plugin/regions/atlas_texts.py" line="23" />
        <location filename="../declared_labels.py" line="45" />
        <source>Nutrient deficiency</source>
        <translation>Deficiencia nutricional</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="46" />
        <source>Observed share of the plot</source>
        <translation>Fracción observada de la parcela</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="47" />
        <source>One DSM misses lodging if the whole plot lies flat</source>
        <translation>Un solo MDS no detecta el encamado si toda la parcela está tumbada</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="48" />
        <source>Pixels are too coarse for symptoms</source>
        <translation>Los píxeles son demasiado grandes para ver síntomas</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="49" />
        <source>Predicted yield</source>
        <translation>Rendimiento predicho</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="50" />
        <source>Predicted yield, lower bound</source>
        <translation>Rendimiento predicho, límite inferior</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="51" />
        <source>Predicted yield, upper bound</source>
        <translation>Rendimiento predicho, límite superior</translation>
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
        <translation>En maduración</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="54" />
        <source>Ripening share</source>
        <translation>Fracción en maduración</translation>
    </message>
    <message>
        <location filename="../plugin/regions/atlas_texts.py" line="22" />
        <location filename="../declared_labels.py" line="55" />
        <source>Severe disease</source>
        <translation>Enfermedad severa</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="56" />
        <source>Share discoloured, cause unknown</source>
        <translation>Fracción decolorada, causa desconocida</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="57" />
        <source>Share of the plot with a height</source>
        <translation>Fracción de la parcela con dato de altura</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="58" />
        <source>Share with mild disease</source>
        <translation>Fracción con enfermedad leve</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="59" />
        <source>Share with nutrient deficiency</source>
        <translation>Fracción con deficiencia nutricional</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="60" />
        <source>Share with severe disease</source>
        <translation>Fracción con enfermedad severa</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="61" />
        <source>Some imagery is not reflectance</source>
        <translation>Algunas imágenes no son de reflectancia</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="62" />
        <source>Temperature</source>
        <translation>Temperatura</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="63" />
        <source>The canopy is thinner than any that was scored</source>
        <translation>Su dosel es más ralo que el de cualquier parcela puntuada</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="64" />
        <source>The group has too few plots to rank yield</source>
        <translation>Su grupo tiene muy pocas parcelas para ordenarlas por rendimiento</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="65" />
        <source>The health index is estimated without NIR</source>
        <translation>El índice de sanidad se estimó sin NIR</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="66" />
        <source>The plot is smaller than a pixel</source>
        <translation>Es más pequeña que un píxel</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="67" />
        <source>The plot is unlike what your lodging model learned from</source>
        <translation>Difiere de los datos con que aprendió su modelo de encamado</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="68" />
        <source>The plot is unlike what your yield model learned from</source>
        <translation>Difiere de los datos con que aprendió su modelo de rendimiento</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="69" />
        <source>The plot's vigour cannot be compared</source>
        <translation>Su vigor no se puede comparar</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="70" />
        <source>The run measured traits only</source>
        <translation>La ejecución solo midió caracteres</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="71" />
        <source>The whole crop faded, and the cause is unknown</source>
        <translation>Todo el cultivo perdió verdor y se desconoce la causa</translation>
    </message>
    <message>
        <location filename="../plugin/regions/atlas_texts.py" line="25" />
        <location filename="../declared_labels.py" line="72" />
        <source>Yellow or brown, cause unknown</source>
        <translation>Amarillo o pardo, causa desconocida</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="73" />
        <source>Yield index</source>
        <translation>Índice de rendimiento</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="74" />
        <source>Yield is only a ranking, until it is calibrated</source>
        <translation>El rendimiento es solo un orden relativo hasta que se calibre</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="75" />
        <source>Your health model does not fit a flight</source>
        <translation>Su modelo de sanidad no sirve para uno de los vuelos</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="76" />
        <source>Your health model gave the plot no class</source>
        <translation>Su modelo de sanidad no le asignó ninguna clase</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="77" />
        <source>Your health model is hardly better than guessing</source>
        <translation>Su modelo de sanidad apenas supera al azar</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="78" />
        <source>Your health model may have learned from the plot</source>
        <translation>Su modelo de sanidad puede haber aprendido de esta parcela</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="79" />
        <source>Your health model was fitted on another date</source>
        <translation>Su modelo de sanidad se ajustó con otra fecha</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="80" />
        <source>Your lodging model is from another study</source>
        <translation>Su modelo de encamado es de otro estudio</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="81" />
        <source>Your lodging model is hardly better than guessing</source>
        <translation>Su modelo de encamado apenas supera al azar</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="82" />
        <source>Your lodging model's flights missed the plot</source>
        <translation>Los vuelos de su modelo de encamado no la cubrieron</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="83" />
        <source>Your yield model is hardly better than guessing</source>
        <translation>Su modelo de rendimiento apenas supera al azar</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="84" />
        <source>Your yield model saw too little of the plot</source>
        <translation>Su modelo de rendimiento vio demasiado poco de ella</translation>
    </message>
    <message>
        <location filename="../declared_labels.py" line="85" />
        <source>{} of the canopy</source>
        <translation>{} del dosel</translation>
    </message>
    <message>
        <location filename="../plugin/client/viewing_worker.py" line="49" />
        <source>The engine is not installed. Install it under Settings.</source>
        <translation>El motor no está instalado. Instálelo en la pestaña Configuración.</translation>
    </message>
    <message>
        <location filename="../plugin/client/viewing_worker.py" line="88" />
        <source>The engine stopped. Try again, or check it under Settings.</source>
        <translation>El motor se detuvo. Vuelva a intentarlo o compruébelo en la pestaña Configuración.</translation>
    </message>
    <message>
        <location filename="../plugin/dock/project_state.py" line="28" />
        <source>This project's study is from a later PlotSight. Upgrade to see it.</source>
        <translation>El estudio de este proyecto es de un PlotSight más reciente. Actualice para verlo.</translation>
    </message>
    <message>
        <location filename="../plugin/dock/training_files.py" line="53" />
        <source>{}: {}. Choose another results folder.</source>
        <translation>{}: {}. Elija otra carpeta de resultados.</translation>
    </message>
    <message>
        <location filename="../plugin/dock/training_files.py" line="54" />
        <source>Health examples</source>
        <translation>Muestras de sanidad</translation>
    </message>
    <message>
        <location filename="../plugin/entry.py" line="42" />
        <source>PlotSight: crop health, lodging and yield for field plots</source>
        <translation>PlotSight: sanidad, encamado y rendimiento de parcelas de campo</translation>
    </message>
    <message>
        <location filename="../plugin/fields/drawn_fields.py" line="35" />
        <source>Draw fields</source>
        <translation>Dibujar lotes</translation>
    </message>
    <message>
        <location filename="../plugin/fields/drawn_fields.py" line="35" />
        <source>Click each field's corners on the map.</source>
        <translation>Haga clic en las esquinas de cada lote en el mapa.</translation>
    </message>
    <message>
        <location filename="../plugin/fields/drawn_fields.py" line="38" />
        <source>Remove last</source>
        <translation>Quitar último</translation>
    </message>
    <message>
        <location filename="../plugin/fields/drawn_fields.py" line="38" />
        <source>Delete the field that was drawn last.</source>
        <translation>Elimina el último lote dibujado.</translation>
    </message>
    <message>
        <location filename="../plugin/fields/drawn_fields.py" line="41" />
        <source>Name of the next field (optional)</source>
        <translation>Nombre del siguiente lote (opcional)</translation>
    </message>
    <message>
        <location filename="../plugin/fields/drawn_fields.py" line="42" />
        <source>Without a name, fields are numbered.</source>
        <translation>Sin nombre, los lotes se numeran.</translation>
    </message>
    <message>
        <location filename="../plugin/fields/drawn_fields.py" line="43" />
        <source>Click a field's corners, and right-click to close it. Backspace undoes.</source>
        <translation>Haga clic en las esquinas de un lote y ciérrelo con un clic derecho. Backspace deshace.</translation>
    </message>
    <message>
        <location filename="../plugin/fields/drawn_fields.py" line="71" />
        <source>A field needs three or more corners, and sides that do not cross.</source>
        <translation>Un lote necesita tres o más esquinas y lados que no se crucen.</translation>
    </message>
    <message>
        <location filename="../plugin/fields/drawn_fields.py" line="82" />
        <source>Another field is called {}. Give this one its own.</source>
        <translation>Ya hay otro lote llamado {}. Dé otro nombre a este.</translation>
    </message>
    <message>
        <location filename="../plugin/fields/drawn_fields.py" line="111" />
        <location filename="../plugin/fields/drawn_fields.py" line="93" />
        <source>{}: cannot be written. Choose another folder.</source>
        <translation>{}: no se puede escribir. Elija otra carpeta.</translation>
    </message>
    <message>
        <location filename="../plugin/fields/grid_form.py" line="51" />
        <source>Click corners</source>
        <translation>Marcar esquinas</translation>
    </message>
    <message>
        <location filename="../plugin/fields/grid_form.py" line="51" />
        <source>Click the trial's four outer corners.</source>
        <translation>Haga clic en las cuatro esquinas exteriores del ensayo.</translation>
    </message>
    <message>
        <location filename="../plugin/fields/grid_form.py" line="54" />
        <source>Start again</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <location filename="../plugin/fields/grid_form.py" line="54" />
        <source>Remove the corners (Escape).</source>
        <translation>Quita las esquinas (Escape).</translation>
    </message>
    <message>
        <location filename="../plugin/fields/grid_form.py" line="57" />
        <source>Save grid</source>
        <translation>Guardar cuadrícula</translation>
    </message>
    <message>
        <location filename="../plugin/fields/grid_form.py" line="58" />
        <source>Write the plots, and use them for the study.</source>
        <translation>Guarda las parcelas y las usa en el estudio.</translation>
    </message>
    <message>
        <location filename="../plugin/fields/grid_form.py" line="62" />
        <source>Plots in each range, from corner 1 to corner 2.</source>
        <translation>Parcelas de cada franja, de la esquina 1 a la 2.</translation>
    </message>
    <message>
        <location filename="../plugin/fields/grid_form.py" line="65" />
        <source>Ranges, from corner 1 to corner 4.</source>
        <translation>Franjas, de la esquina 1 a la 4.</translation>
    </message>
    <message>
        <location filename="../plugin/fields/grid_form.py" line="68" />
        <source>The gap between neighbouring plots of a range.</source>
        <translation>La separación entre parcelas vecinas de una franja.</translation>
    </message>
    <message>
        <location filename="../plugin/fields/grid_form.py" line="71" />
        <source>The alley between one range and the next.</source>
        <translation>El pasillo entre una franja y la siguiente.</translation>
    </message>
    <message>
        <location filename="../plugin/fields/grid_form.py" line="74" />
        <source>Cut from every side of each plot, to leave its border out.</source>
        <translation>Se recorta de todos los lados de cada parcela, para excluir su borde.</translation>
    </message>
    <message>
        <location filename="../plugin/fields/grid_form.py" line="77" />
        <source>The number of the plot in the first corner.</source>
        <translation>El número de la parcela de la primera esquina.</translation>
    </message>
    <message>
        <location filename="../plugin/fields/grid_form.py" line="79" />
        <source>Along ranges</source>
        <translation>Por franjas</translation>
    </message>
    <message>
        <location filename="../plugin/fields/grid_form.py" line="79" />
        <source>Along rows</source>
        <translation>Por filas</translation>
    </message>
    <message>
        <location filename="../plugin/fields/grid_form.py" line="81" />
        <source>Which way the numbers run; the white line shows it.</source>
        <translation>El sentido de la numeración; lo muestra la línea blanca.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/grid.py" line="97" />
        <location filename="../plugin/fields/grid_form.py" line="83" />
        <source>Serpentine</source>
        <translation>Serpentina</translation>
    </message>
    <message>
        <location filename="../plugin/fields/grid_form.py" line="85" />
        <source>Number back and forth, as a planter drives.</source>
        <translation>Numera en ida y vuelta, como avanza la sembradora.</translation>
    </message>
    <message>
        <location filename="../plugin/fields/grid_form.py" line="86" />
        <source>Start a new hundred with each range or row.</source>
        <translation>Empieza una nueva centena en cada franja o fila.</translation>
    </message>
    <message>
        <location filename="../plugin/fields/grid_form.py" line="149" />
        <source>Corner 1: the outer corner of the first plot.</source>
        <translation>Esquina 1: la esquina exterior de la primera parcela.</translation>
    </message>
    <message>
        <location filename="../plugin/fields/grid_form.py" line="150" />
        <source>Corner 2: the other end of the first range.</source>
        <translation>Esquina 2: el otro extremo de la primera franja.</translation>
    </message>
    <message>
        <location filename="../plugin/fields/grid_form.py" line="151" />
        <source>Corner 3: the far corner of the trial.</source>
        <translation>Esquina 3: la esquina opuesta del ensayo.</translation>
    </message>
    <message>
        <location filename="../plugin/fields/grid_form.py" line="152" />
        <source>Corner 4: the last corner.</source>
        <translation>Esquina 4: la última esquina.</translation>
    </message>
    <message>
        <location filename="../plugin/fields/grid_form.py" line="166" />
        <source>{} plots of {:.2f} × {:.2f} m, numbered {} to {}. Drag a corner to adjust.</source>
        <translation>{} parcelas de {:.2f} × {:.2f} m, numeradas de {} a {}. Arrastre una esquina para ajustar.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/grid.py" line="52" />
        <location filename="../plugin/fields/grid_form.py" line="179" />
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <location filename="../plugin/processing/grid.py" line="57" />
        <location filename="../plugin/fields/grid_form.py" line="180" />
        <source>Ranges</source>
        <translation>Franjas</translation>
    </message>
    <message>
        <location filename="../plugin/fields/grid_form.py" line="181" />
        <source>Row gap</source>
        <translation>Espacio</translation>
    </message>
    <message>
        <location filename="../plugin/fields/grid_form.py" line="182" />
        <source>Alley</source>
        <translation>Pasillo</translation>
    </message>
    <message>
        <location filename="../plugin/fields/grid_form.py" line="183" />
        <source>Buffer</source>
        <translation>Margen</translation>
    </message>
    <message>
        <location filename="../plugin/fields/grid_form.py" line="184" />
        <source>First id</source>
        <translation>ID inicial</translation>
    </message>
    <message>
        <location filename="../plugin/fields/layer_styles.py" line="25" />
        <source>Strongest</source>
        <translation>Más vigorosa</translation>
    </message>
    <message>
        <location filename="../plugin/fields/layer_styles.py" line="26" />
        <source>Stronger</source>
        <translation>Vigorosa</translation>
    </message>
    <message>
        <location filename="../plugin/fields/layer_styles.py" line="27" />
        <source>Middle</source>
        <translation>Media</translation>
    </message>
    <message>
        <location filename="../plugin/fields/layer_styles.py" line="28" />
        <source>Weaker</source>
        <translation>Débil</translation>
    </message>
    <message>
        <location filename="../plugin/fields/layer_styles.py" line="29" />
        <source>Weakest</source>
        <translation>Más débil</translation>
    </message>
    <message>
        <location filename="../plugin/fields/layer_styles.py" line="30" />
        <source>Even field</source>
        <translation>Lote uniforme</translation>
    </message>
    <message>
        <location filename="../plugin/fields/layer_styles.py" line="31" />
        <source>No green crop</source>
        <translation>Sin cultivo verde</translation>
    </message>
    <message>
        <location filename="../plugin/fields/layer_styles.py" line="32" />
        <source>Too small</source>
        <translation>Demasiado pequeño</translation>
    </message>
    <message>
        <location filename="../plugin/fields/layer_styles.py" line="33" />
        <source>Not seen</source>
        <translation>No observado</translation>
    </message>
    <message>
        <location filename="../plugin/fields/layer_styles.py" line="59" />
        <source>Weak patch</source>
        <translation>Rodal débil</translation>
    </message>
    <message>
        <location filename="../plugin/fields/layer_styles.py" line="60" />
        <source>Good crop, to compare</source>
        <translation>Cultivo en buen estado, para comparar</translation>
    </message>
    <message>
        <location filename="../plugin/processing/grid.py" line="27" />
        <location filename="../plugin/fields/panel.py" line="37" />
        <source>Plot grid</source>
        <translation>Cuadrícula</translation>
    </message>
    <message>
        <location filename="../plugin/regions/layers.py" line="67" />
        <location filename="../plugin/regions/atlas_texts.py" line="16" />
        <location filename="../plugin/fields/panel.py" line="38" />
        <source>Fields</source>
        <translation>Lotes</translation>
    </message>
    <message>
        <location filename="../plugin/fields/panel.py" line="39" />
        <source>Whole image</source>
        <translation>Toda la imagen</translation>
    </message>
    <message>
        <location filename="../plugin/fields/panel.py" line="42" />
        <source>The project's folder</source>
        <translation>La carpeta del proyecto</translation>
    </message>
    <message>
        <location filename="../plugin/fields/panel.py" line="44" />
        <source>Where new layers are saved. Without a project, in “PlotSight results” at home.</source>
        <translation>Dónde se guardan las capas nuevas. Sin proyecto, en “PlotSight results”, en su carpeta personal.</translation>
    </message>
    <message>
        <location filename="../plugin/fields/panel.py" line="49" />
        <source>Save in</source>
        <translation>Guardar en</translation>
    </message>
    <message>
        <location filename="../plugin/fields/panel.py" line="69" />
        <source>The orthomosaic to outline.</source>
        <translation>El ortomosaico que se va a delimitar.</translation>
    </message>
    <message>
        <location filename="../plugin/fields/panel.py" line="71" />
        <source>Take the footprint</source>
        <translation>Extraer el contorno</translation>
    </message>
    <message>
        <location filename="../plugin/fields/panel.py" line="71" />
        <source>Outline where the image has data.</source>
        <translation>Delimita el área donde la imagen tiene datos.</translation>
    </message>
    <message>
        <location filename="../plugin/fields/panel.py" line="73" />
        <source>All that the image shows becomes a field. Draw fields if it has roads or trees.</source>
        <translation>Todo lo que muestra la imagen pasa a ser un lote. Si hay caminos o árboles, use Dibujar lotes.</translation>
    </message>
    <message>
        <location filename="../plugin/fields/panel.py" line="84" />
        <source>Choose an image that is a file on this computer.</source>
        <translation>Elija una imagen que sea un archivo de este equipo.</translation>
    </message>
    <message>
        <location filename="../plugin/fields/panel.py" line="92" />
        <source>Choose a folder to save in.</source>
        <translation>Elija una carpeta donde guardar.</translation>
    </message>
    <message>
        <location filename="../plugin/fields/panel.py" line="114" />
        <source>Saved as {}.</source>
        <translation>Se guardó como {}.</translation>
    </message>
    <message>
        <location filename="../plugin/fields/zones_panel.py" line="38" />
        <source>By default, each field's last clear flight before ripening.</source>
        <translation>Por defecto, el último vuelo despejado de cada lote antes de la maduración.</translation>
    </message>
    <message>
        <location filename="../plugin/fields/zones_panel.py" line="44" />
        <source>A field gets fewer zones where they would hardly differ.</source>
        <translation>Un lote recibe menos zonas cuando apenas se diferenciarían.</translation>
    </message>
    <message>
        <location filename="../plugin/fields/zones_panel.py" line="47" />
        <source>Make zones</source>
        <translation>Crear zonas</translation>
    </message>
    <message>
        <location filename="../plugin/fields/zones_panel.py" line="47" />
        <source>Divide each field by its health index.</source>
        <translation>Divide cada lote según su índice de sanidad.</translation>
    </message>
    <message>
        <location filename="../plugin/fields/zones_panel.py" line="50" />
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <location filename="../plugin/fields/zones_panel.py" line="50" />
        <source>Stop making zones.</source>
        <translation>Detiene la creación de zonas.</translation>
    </message>
    <message>
        <location filename="../plugin/regions/atlas_texts.py" line="78" />
        <location filename="../plugin/fields/zones_panel.py" line="55" />
        <source>Field</source>
        <translation>Lote</translation>
    </message>
    <message>
        <location filename="../plugin/fields/zones_panel.py" line="55" />
        <source>Zone</source>
        <translation>Zona</translation>
    </message>
    <message>
        <location filename="../plugin/fields/zones_panel.py" line="55" />
        <source>Share</source>
        <translation>Fracción</translation>
    </message>
    <message>
        <location filename="../plugin/fields/zones_panel.py" line="55" />
        <source>Index</source>
        <translation>Índice</translation>
    </message>
    <message>
        <location filename="../plugin/fields/zones_panel.py" line="57" />
        <source>The same table is in zones.csv, beside the layers.</source>
        <translation>La misma tabla está en zones.csv, junto a las capas.</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/scoring.py" line="50" />
        <location filename="../plugin/fields/zones_panel.py" line="60" />
        <source>Flight</source>
        <translation>Vuelo</translation>
    </message>
    <message>
        <location filename="../plugin/fields/zones_panel.py" line="61" />
        <source>Zones, at most</source>
        <translation>Máx. de zonas</translation>
    </message>
    <message>
        <location filename="../plugin/fields/zones_panel.py" line="87" />
        <source>Last before ripening</source>
        <translation>Último antes de la maduración</translation>
    </message>
    <message>
        <location filename="../plugin/fields/zones_panel.py" line="92" />
        <source>For whole fields: where the crop is weaker, and where to look.</source>
        <translation>Para lotes enteros: dónde está más débil el cultivo y dónde inspeccionar.</translation>
    </message>
    <message>
        <location filename="../plugin/fields/zones_panel.py" line="94" />
        <source>Run a study with colour or spectral imagery first.</source>
        <translation>Ejecute primero un estudio con imágenes en color o espectrales.</translation>
    </message>
    <message>
        <location filename="../plugin/fields/zones_panel.py" line="125" />
        <source>Zones (within each field)</source>
        <translation>Zonas (dentro de cada lote)</translation>
    </message>
    <message>
        <location filename="../plugin/fields/zones_panel.py" line="126" />
        <source>Points to scout</source>
        <translation>Puntos de inspección</translation>
    </message>
    <message>
        <location filename="../plugin/fields/zones_panel.py" line="132" />
        <source>PlotSight zones: {}</source>
        <translation>Zonas de PlotSight: {}</translation>
    </message>
    <message>
        <location filename="../plugin/fields/zones_panel.py" line="141" />
        <source>Saved in {}, with the points as GPX for a phone.</source>
        <translation>Se guardó en {}, con los puntos en GPX para el teléfono.</translation>
    </message>
    <message>
        <location filename="../plugin/install/bootstrap.py" line="51" />
        <source>{} is missing or damaged. Install the plugin again from its ZIP.</source>
        <translation>{} falta o está dañado. Instale de nuevo el complemento desde su ZIP.</translation>
    </message>
    <message>
        <location filename="../plugin/install/download.py" line="49" />
        <source>{} does not match its checksum. Fetch it again.</source>
        <translation>{} no coincide con su suma de comprobación. Descárguelo de nuevo.</translation>
    </message>
    <message>
        <location filename="../plugin/install/failure_messages.py" line="51" />
        <source>The installation stopped: {}. See Details, and try again.</source>
        <translation>La instalación se detuvo: {}. Consulte Detalles y vuelva a intentarlo.</translation>
    </message>
    <message>
        <location filename="../plugin/install/failure_messages.py" line="56" />
        <source>{} lacks {} for this computer. Fill the folder on a connected computer with the same system, QGIS, PlotSight and choices.</source>
        <translation>En {} falta {} para este equipo. Llene la carpeta en un equipo con conexión y con el mismo sistema, QGIS, PlotSight y opciones.</translation>
    </message>
    <message>
        <location filename="../plugin/install/failure_messages.py" line="60" />
        <source>No package {} was found for this computer. Check that the system is 64-bit and up to date, and that your organisation's package mirror has it.</source>
        <translation>No se encontró el paquete {} para este equipo. Compruebe que el sistema sea de 64 bits y esté actualizado, y que la réplica de paquetes de su organización lo tenga.</translation>
    </message>
    <message>
        <location filename="../plugin/install/failure_messages.py" line="68" />
        <source>The disk is full. Free some space, or choose another folder than {folder}.</source>
        <translation>El disco está lleno. Libere espacio o elija una carpeta distinta de {folder}.</translation>
    </message>
    <message>
        <location filename="../plugin/install/failure_messages.py" line="71" />
        <source>The path {folder} is too long for Windows. Choose a folder with a shorter path.</source>
        <translation>La ruta {folder} es demasiado larga para Windows. Elija una carpeta con una ruta más corta.</translation>
    </message>
    <message>
        <location filename="../plugin/install/failure_messages.py" line="74" />
        <source>Programs cannot be written or started in {folder}. Choose another folder, or ask for the virus scanner to allow this one.</source>
        <translation>No se pueden escribir o iniciar programas en {folder}. Elija otra carpeta o pida que el antivirus permita esta.</translation>
    </message>
    <message>
        <location filename="../plugin/install/failure_messages.py" line="78" />
        <source>The proxy wants a login. Enter it under Settings &gt; Options &gt; Network, or install from a folder of wheels.</source>
        <translation>El proxy pide usuario y contraseña. Introdúzcalos en Configuración &gt; Opciones &gt; Red o instale desde una carpeta de wheels.</translation>
    </message>
    <message>
        <location filename="../plugin/install/failure_messages.py" line="82" />
        <source>The proxy could not be used. Check the HTTP proxy under Settings &gt; Options &gt; Network, or install from a folder of wheels.</source>
        <translation>No se pudo usar el proxy. Revise el proxy HTTP en Configuración &gt; Opciones &gt; Red o instale desde una carpeta de wheels.</translation>
    </message>
    <message>
        <location filename="../plugin/install/failure_messages.py" line="86" />
        <source>The server's certificate is not trusted. Add your organisation's certificate to the system's store, or install from a folder of wheels.</source>
        <translation>El certificado del servidor no es de confianza. Añada el certificado de su organización al almacén del sistema o instale desde una carpeta de wheels.</translation>
    </message>
    <message>
        <location filename="../plugin/install/failure_messages.py" line="90" />
        <source>The server refused the download. Check the address and the login of your package mirror, or install from a folder of wheels.</source>
        <translation>El servidor rechazó la descarga. Compruebe la dirección y las credenciales de su réplica de paquetes, o instale desde una carpeta de wheels.</translation>
    </message>
    <message>
        <location filename="../plugin/install/failure_messages.py" line="94" />
        <source>The download failed. Check the connection and the proxy under Settings &gt; Options &gt; Network, and try again. Without a connection, install from a folder of wheels.</source>
        <translation>La descarga falló. Revise la conexión y el proxy en Configuración &gt; Opciones &gt; Red y vuelva a intentarlo. Sin conexión, instale desde una carpeta de wheels.</translation>
    </message>
    <message>
        <location filename="../plugin/install/package_index.py" line="22" />
        <source>pip's configuration cannot be read: {}</source>
        <translation>No se puede leer la configuración de pip: {}</translation>
    </message>
    <message>
        <location filename="../plugin/install/system_info.py" line="27" />
        <source>On a Mac, the engine's libraries need Apple silicon and macOS 15 or later. Update macOS, or use another computer.</source>
        <translation>En un Mac, las bibliotecas del motor requieren Apple silicon y macOS 15 o posterior. Actualice macOS o use otro equipo.</translation>
    </message>
    <message>
        <location filename="../plugin/layers/imagery_layers.py" line="36" />
        <source>QGIS cannot show {} as one layer. It is analysed all the same.</source>
        <translation>QGIS no puede mostrar {} como una sola capa. La imagen se analiza de todos modos.</translation>
    </message>
    <message>
        <location filename="../plugin/layers/layer_files.py" line="80" />
        <source>{} holds no outlines. Choose a file of polygons.</source>
        <translation>{} no contiene contornos. Elija un archivo de polígonos.</translation>
    </message>
    <message>
        <location filename="../plugin/layers/layer_files.py" line="84" />
        <source>{} has several layers. Add the right one with Layer &gt; Add Layer.</source>
        <translation>{} tiene varias capas. Añada la correcta con Capa &gt; Añadir capa.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="89" />
        <location filename="../plugin/layers/result_layers.py" line="40" />
        <source>Plots, with all results</source>
        <translation>Parcelas, con todos los resultados</translation>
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
        <translation>{} (solo síntomas)</translation>
    </message>
    <message>
        <location filename="../plugin/layers/result_layers.py" line="57" />
        <source>{} maps (0–1, from NDVI)</source>
        <translation>{}: mapas (0–1, del NDVI)</translation>
    </message>
    <message>
        <location filename="../plugin/layers/result_layers.py" line="117" />
        <source>{} (relative, uncalibrated)</source>
        <translation>{} (relativo, sin calibrar)</translation>
    </message>
    <message>
        <location filename="../plugin/layers/result_layers.py" line="119" />
        <source>Yield, {} (predicted, calibrated)</source>
        <translation>Rendimiento, {} (predicho, calibrado)</translation>
    </message>
    <message>
        <location filename="../plugin/layers/result_layers.py" line="122" />
        <source>{} (relative, calibrated)</source>
        <translation>{} (relativo, calibrado)</translation>
    </message>
    <message>
        <location filename="../plugin/layers/result_layers.py" line="129" />
        <source>{} (worst, uncalibrated)</source>
        <translation>{} (el peor, sin calibrar)</translation>
    </message>
    <message>
        <location filename="../plugin/layers/result_layers.py" line="132" />
        <source>Lodging, {} (predicted, calibrated)</source>
        <translation>Encamado, {} (predicho, calibrado)</translation>
    </message>
    <message>
        <location filename="../plugin/layers/result_layers.py" line="148" />
        <source>{} (0–1, before ripening)</source>
        <translation>{} (0–1, antes de la maduración)</translation>
    </message>
    <message>
        <location filename="../plugin/layers/result_layers.py" line="151" />
        <source>{} (against the same group)</source>
        <translation>{} (respecto al mismo grupo)</translation>
    </message>
    <message>
        <location filename="../plugin/layers/result_layers.py" line="156" />
        <source>{} (predicted, calibrated)</source>
        <translation>{} (predicción calibrada)</translation>
    </message>
    <message>
        <location filename="../plugin/layers/result_layers.py" line="172" />
        <source>{} (estimated, no NIR)</source>
        <translation>{} (estimado, sin NIR)</translation>
    </message>
    <message>
        <location filename="../plugin/layers/styles.py" line="43" />
        <source>Far below the mean (under −1.25 SD)</source>
        <translation>Muy por debajo de la media (menos de −1.25 DE)</translation>
    </message>
    <message>
        <location filename="../plugin/layers/styles.py" line="44" />
        <source>Below (−1.25 to −0.4 SD)</source>
        <translation>Por debajo (−1.25 a −0.4 DE)</translation>
    </message>
    <message>
        <location filename="../plugin/layers/styles.py" line="45" />
        <source>Near the mean (±0.4 SD)</source>
        <translation>Cerca de la media (±0.4 DE)</translation>
    </message>
    <message>
        <location filename="../plugin/layers/styles.py" line="46" />
        <source>Above (0.4 to 1.25 SD)</source>
        <translation>Por encima (0.4 a 1.25 DE)</translation>
    </message>
    <message>
        <location filename="../plugin/layers/styles.py" line="47" />
        <source>Far above (over 1.25 SD)</source>
        <translation>Muy por encima (más de 1.25 DE)</translation>
    </message>
    <message>
        <location filename="../plugin/layers/styles.py" line="56" />
        <source>1  Upright (mean lean under 15°)</source>
        <translation>1  Erecto (inclinación media menor de 15°)</translation>
    </message>
    <message>
        <location filename="../plugin/layers/styles.py" line="57" />
        <source>3  Slight (15° to 37.5°)</source>
        <translation>3  Leve (15° a 37.5°)</translation>
    </message>
    <message>
        <location filename="../plugin/layers/styles.py" line="58" />
        <source>5  Moderate (37.5° to 52.5°)</source>
        <translation>5  Moderado (37.5° a 52.5°)</translation>
    </message>
    <message>
        <location filename="../plugin/layers/styles.py" line="59" />
        <source>7  Severe (over 52.5°)</source>
        <translation>7  Severo (más de 52.5°)</translation>
    </message>
    <message>
        <location filename="../plugin/layers/styles.py" line="81" />
        <source>Under {}</source>
        <translation>Menos de {}</translation>
    </message>
    <message>
        <location filename="../plugin/layers/styles.py" line="83" />
        <source>{} or more</source>
        <translation>{} o más</translation>
    </message>
    <message>
        <location filename="../plugin/layers/styles.py" line="113" />
        <source>Under 85% of the median plot</source>
        <translation>Menos del 85% de la parcela mediana</translation>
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
        <translation>Más del 115%</translation>
    </message>
    <message>
        <location filename="../plugin/layers/styles.py" line="240" />
        <source>Not known (see flags)</source>
        <translation>Se desconoce (ver la columna flags)</translation>
    </message>
    <message>
        <location filename="../plugin/processing/algorithm.py" line="42" />
        <source>crop,plot,trial,phenotyping,drone,health,lodging,yield</source>
        <translation>cultivo,parcela,ensayo,fenotipado,dron,sanidad,encamado,rendimiento</translation>
    </message>
    <message>
        <location filename="../plugin/processing/algorithm.py" line="75" />
        <source>{}: {}. Choose another place for the output.</source>
        <translation>{}: {}. Elija otra ubicación para la salida.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/algorithm.py" line="113" />
        <source>The project has layers of {}, so the output goes to {}.</source>
        <translation>El proyecto tiene capas de {}, así que la salida va a {}.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/algorithm.py" line="128" />
        <source>The engine is not installed, or is out of date. Install it in the dock.</source>
        <translation>El motor no está instalado o está desactualizado. Instálelo en el panel de PlotSight.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/algorithm.py" line="137" />
        <source>Cancelled.</source>
        <translation>Cancelado.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="35" />
        <source>Studies</source>
        <translation>Estudios</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="91" />
        <location filename="../plugin/processing/analyse.py" line="37" />
        <source>Study file</source>
        <translation>Archivo de estudio</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="43" />
        <source>Device</source>
        <translation>Dispositivo</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="45" />
        <source>auto takes the best that works.</source>
        <translation>auto usa el mejor que funcione.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="49" />
        <source>Models</source>
        <translation>Modelos</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="55" />
        <source>RGB image</source>
        <translation>Imagen RGB</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="56" />
        <source>Multispectral image</source>
        <translation>Imagen multiespectral</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="57" />
        <source>Surface model (DSM)</source>
        <translation>Modelo de superficie (MDS)</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="58" />
        <source>Hyperspectral image</source>
        <translation>Imagen hiperespectral</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="59" />
        <source>Thermal image</source>
        <translation>Imagen térmica</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="60" />
        <source>Terrain model (DTM)</source>
        <translation>Modelo del terreno (MDT)</translation>
    </message>
    <message>
        <location filename="../plugin/study/images.py" line="30" />
        <location filename="../plugin/processing/analyse.py" line="61" />
        <source>Cloud mask</source>
        <translation>Máscara de nubes</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="67" />
        <source>Plot traits</source>
        <translation>Caracteres de las parcelas</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="70" />
        <source>Measures each plot on each date: canopy cover, bands, vegetation indices, height and temperature, and lodging where there are DSMs. Soil is masked by colour, with no neural network.
Give a study file, or the plots and the images of one flight.</source>
        <translation>Mide cada parcela en cada fecha: cobertura del dosel, bandas, índices de vegetación, altura y temperatura, y el encamado si hay MDS. El suelo se enmascara por su color, sin red neuronal.
Indique un archivo de estudio, o las parcelas y las imágenes de un vuelo.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/train.py" line="46" />
        <location filename="../plugin/processing/analyse.py" line="78" />
        <source>A whole season, as the dock saves it.</source>
        <translation>Una campaña entera, tal como la guarda el panel.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/report.py" line="62" />
        <location filename="../plugin/processing/analyse.py" line="82" />
        <source>Add the styled layers to the project</source>
        <translation>Añadir al proyecto las capas con estilo</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="83" />
        <source>The files open styled in any case.</source>
        <translation>En cualquier caso, los archivos se abren con estilo.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/report.py" line="38" />
        <location filename="../plugin/processing/analyse.py" line="86" />
        <source>Results folder</source>
        <translation>Carpeta de resultados</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="87" />
        <source>An earlier run's results in it are replaced, unless they are loaded.</source>
        <translation>Los resultados de una ejecución anterior que contenga se reemplazan, salvo que estén cargados.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="117" />
        <location filename="../plugin/processing/analyse.py" line="90" />
        <source>Traits by plot and date</source>
        <translation>Caracteres por parcela y fecha</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="103" />
        <source>Give either a study file, or plots and the images of a flight.</source>
        <translation>Indique o bien un archivo de estudio, o bien las parcelas y las imágenes de un vuelo.</translation>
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
        <translation>Sin archivo de estudio, los contornos de las parcelas o lotes.</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/inspector.py" line="54" />
        <location filename="../plugin/processing/analyse.py" line="151" />
        <source>Plot id</source>
        <translation>ID de parcela</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="151" />
        <source>Unique. Without it, plots are numbered from 1.</source>
        <translation>Único. Sin él, las parcelas se numeran desde 1.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="152" />
        <source>Group</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="152" />
        <source>Plots are compared only within a group, such as a trial.</source>
        <translation>Las parcelas solo se comparan dentro de un grupo, como un ensayo.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="158" />
        <source>Date of the flight</source>
        <translation>Fecha del vuelo</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="159" />
        <source>Needed with plots and images.</source>
        <translation>Necesaria con parcelas e imágenes.</translation>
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
        <translation>Un archivo de este equipo.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="165" />
        <source>Multispectral bands</source>
        <translation>Bandas multiespectrales</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="166" />
        <source>If the file does not name them, their order, such as red, green, blue, nir.</source>
        <translation>Si el archivo no las nombra, su orden, como red, green, blue, nir.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="169" />
        <source>Stage</source>
        <translation>Etapa</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="173" />
        <source>Without it, one flight's yellowing is mapped as of unknown cause.</source>
        <translation>Sin ella, el amarillamiento de un único vuelo se muestra como de causa desconocida.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="184" />
        <source>Choose the layer of plots.</source>
        <translation>Elija la capa de parcelas.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="206" />
        <source>Enter the date of the flight, such as 2021-07-20.</source>
        <translation>Introduzca la fecha del vuelo, como 2021-07-20.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="222" />
        <source>Crop health, lodging and yield</source>
        <translation>Sanidad, encamado y rendimiento</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="225" />
        <source>Maps crop health, grades lodging, ranks yield and measures the traits of each plot.
Give a study file, or the plots and the images of one flight.
With the bundled models, health classes are visible symptoms and no diagnosis, lodging needs DSMs, and yield is a ranking within the trial. Your own models give your own classes, scale and unit.</source>
        <translation>Genera mapas de sanidad del cultivo, asigna grados de encamado, ordena por rendimiento y mide los caracteres de cada parcela.
Indique un archivo de estudio, o las parcelas y las imágenes de un vuelo.
Con los modelos incluidos, las clases de sanidad son síntomas visibles y no un diagnóstico, el encamado requiere MDS y el rendimiento es un orden relativo dentro del ensayo. Sus propios modelos dan sus clases, escala y unidad.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="235" />
        <source>Your health model</source>
        <translation>Su modelo de sanidad</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="235" />
        <source>Your lodging model</source>
        <translation>Su modelo de encamado</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="235" />
        <source>Your yield model</source>
        <translation>Su modelo de rendimiento</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="238" />
        <source>From the algorithm Train a model.</source>
        <translation>Del algoritmo “Entrenar un modelo”.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="242" />
        <source>Health classes of the last flight</source>
        <translation>Clases de sanidad del último vuelo</translation>
    </message>
    <message>
        <location filename="../plugin/processing/analyse.py" line="243" />
        <source>Health index of the last flight</source>
        <translation>Índice de sanidad del último vuelo</translation>
    </message>
    <message>
        <location filename="../plugin/processing/grid.py" line="30" />
        <source>Lays out and numbers the plots of a trial from its four outer corners. Start at the first plot, go along the first range, and on around the trial.
Alleys and the buffer are in metres on the ground, whatever the CRS.</source>
        <translation>Traza y numera las parcelas de un ensayo a partir de sus cuatro esquinas exteriores. Empiece en la primera parcela, siga por la primera franja y continúe alrededor del ensayo.
Los pasillos y el margen se dan en metros sobre el terreno, sea cual sea el SRC.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/grid.py" line="38" />
        <source>At the first plot.</source>
        <translation>En la primera parcela.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/grid.py" line="39" />
        <source>At the other end of the first range.</source>
        <translation>En el otro extremo de la primera franja.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/grid.py" line="40" />
        <source>Opposite corner 1.</source>
        <translation>Opuesta a la esquina 1.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/grid.py" line="41" />
        <source>At the start of the last range.</source>
        <translation>Al inicio de la última franja.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/grid.py" line="45" />
        <source>Corner {}</source>
        <translation>Esquina {}</translation>
    </message>
    <message>
        <location filename="../plugin/processing/grid.py" line="55" />
        <source>The plots in each range, from corner 1 to 2.</source>
        <translation>Las parcelas de cada franja, de la esquina 1 a la 2.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/grid.py" line="57" />
        <source>From corner 1 to corner 4.</source>
        <translation>De la esquina 1 a la 4.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/grid.py" line="60" />
        <source>Alley between rows (m)</source>
        <translation>Espacio entre filas (m)</translation>
    </message>
    <message>
        <location filename="../plugin/processing/grid.py" line="70" />
        <location filename="../plugin/processing/grid.py" line="63" />
        <source>Left out of the plots.</source>
        <translation>Queda fuera de las parcelas.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/grid.py" line="67" />
        <source>Alley between ranges (m)</source>
        <translation>Pasillo entre franjas (m)</translation>
    </message>
    <message>
        <location filename="../plugin/processing/grid.py" line="74" />
        <source>Inward buffer (m)</source>
        <translation>Margen interior (m)</translation>
    </message>
    <message>
        <location filename="../plugin/processing/grid.py" line="77" />
        <source>Cut from every side of each plot.</source>
        <translation>Se recorta de todos los lados de cada parcela.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/grid.py" line="86" />
        <source>CRS of the grid</source>
        <translation>SRC de la cuadrícula</translation>
    </message>
    <message>
        <location filename="../plugin/processing/grid.py" line="87" />
        <source>By default that of corner 1. Corners without a CRS are taken to be in it.</source>
        <translation>Por defecto, el de la esquina 1. Se asume para las esquinas sin SRC.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/grid.py" line="92" />
        <source>The plots, with their ids, rows and ranges.</source>
        <translation>Las parcelas, con sus ID, filas y franjas.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/grid.py" line="97" />
        <source>Number back and forth.</source>
        <translation>Numera en ida y vuelta.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/grid.py" line="98" />
        <source>Number in hundreds</source>
        <translation>Numerar por centenas</translation>
    </message>
    <message>
        <location filename="../plugin/processing/grid.py" line="98" />
        <source>101, 102, then 201, 202.</source>
        <translation>101, 102, luego 201, 202.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/grid.py" line="103" />
        <source>Number along</source>
        <translation>Sentido de la numeración</translation>
    </message>
    <message>
        <location filename="../plugin/processing/grid.py" line="106" />
        <source>What the numbers follow.</source>
        <translation>Lo que sigue la numeración.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/grid.py" line="107" />
        <source>First number</source>
        <translation>Primer número</translation>
    </message>
    <message>
        <location filename="../plugin/processing/grid.py" line="108" />
        <source>The number of the first plot.</source>
        <translation>El número de la primera parcela.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/grid.py" line="118" />
        <source>The corners have no CRS. Choose the CRS of the grid.</source>
        <translation>Las esquinas no tienen SRC. Elija el SRC de la cuadrícula.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/report.py" line="26" />
        <source>Trial or regional report</source>
        <translation>Informe del ensayo o regional</translation>
    </message>
    <message>
        <location filename="../plugin/processing/report.py" line="29" />
        <source>Writes one page for the browser or the printer from the results of one or more runs, with an Excel workbook beside it.
With a layer of districts the report is regional, with hectares, health and yield in each district.</source>
        <translation>Genera una página para el navegador o la impresora con los resultados de una o más ejecuciones, junto con un libro de Excel.
Con una capa de distritos el informe es regional, con hectáreas, sanidad y rendimiento de cada distrito.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/report.py" line="39" />
        <source>The folder that a run wrote.</source>
        <translation>La carpeta que generó una ejecución.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/report.py" line="44" />
        <source>More results</source>
        <translation>Más resultados</translation>
    </message>
    <message>
        <location filename="../plugin/processing/report.py" line="46" />
        <source>Other results folders, or the run.json in each.</source>
        <translation>Otras carpetas de resultados, o el run.json de cada una.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/report.py" line="51" />
        <source>Districts</source>
        <translation>Distritos</translation>
    </message>
    <message>
        <location filename="../plugin/processing/report.py" line="53" />
        <source>With districts, the report is regional.</source>
        <translation>Con distritos, el informe es regional.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/report.py" line="57" />
        <source>Districts' names</source>
        <translation>Nombres de los distritos</translation>
    </message>
    <message>
        <location filename="../plugin/processing/report.py" line="59" />
        <source>The column with the districts' names.</source>
        <translation>La columna con los nombres de los distritos.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/report.py" line="63" />
        <source>For a regional report, the districts and their atlas layout.</source>
        <translation>En un informe regional, los distritos y la composición de su atlas.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/report.py" line="66" />
        <source>Report</source>
        <translation>Informe</translation>
    </message>
    <message>
        <location filename="../plugin/processing/report.py" line="67" />
        <source>Its tables are written beside it.</source>
        <translation>Sus tablas se guardan junto a él.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/report.py" line="93" />
        <location filename="../plugin/processing/report.py" line="69" />
        <source>Table of districts</source>
        <translation>Tabla de distritos</translation>
    </message>
    <message>
        <location filename="../plugin/processing/report.py" line="84" />
        <source>Choose the column with the districts' names.</source>
        <translation>Elija la columna con los nombres de los distritos.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/sources.py" line="25" />
        <source>{} has no features. Check its filter and its selection.</source>
        <translation>{} no tiene objetos espaciales. Revise su filtro y su selección.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/sources.py" line="36" />
        <source>{} could not be copied: {}</source>
        <translation>No se pudo copiar {}: {}</translation>
    </message>
    <message>
        <location filename="../plugin/processing/sources.py" line="43" />
        <source>{} is not a file, or has another CRS than its file. Export it as a GeoTIFF.</source>
        <translation>{} no es un archivo o tiene un SRC distinto al de su archivo. Exporte la capa como GeoTIFF.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/train.py" line="30" />
        <source>Train a model</source>
        <translation>Entrenar un modelo</translation>
    </message>
    <message>
        <location filename="../plugin/processing/train.py" line="33" />
        <source>Fits a model of health, lodging or yield on the plots that have a value in a column of the field book or the plot layer, and validates it on plots that were held out. A blank is unknown.
Give the model to the algorithm Crop health, lodging and yield.</source>
        <translation>Ajusta un modelo de sanidad, encamado o rendimiento con las parcelas que tienen un valor en una columna del libro de campo o de la capa de parcelas, y lo valida en parcelas excluidas del ajuste. En blanco significa desconocido.
Use el modelo en el algoritmo “Sanidad, encamado y rendimiento”.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/train.py" line="41" />
        <source>Task</source>
        <translation>Tarea</translation>
    </message>
    <message>
        <location filename="../plugin/processing/train.py" line="44" />
        <source>What the model is to predict.</source>
        <translation>Lo que debe predecir el modelo.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/train.py" line="51" />
        <source>More studies</source>
        <translation>Más estudios</translation>
    </message>
    <message>
        <location filename="../plugin/processing/train.py" line="53" />
        <source>Other sites or seasons with the same column.</source>
        <translation>Otras localidades o campañas con la misma columna.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/train.py" line="56" />
        <source>Column</source>
        <translation>Columna</translation>
    </message>
    <message>
        <location filename="../plugin/processing/train.py" line="56" />
        <source>The scores, yields or the polygons' classes.</source>
        <translation>Las puntuaciones, los rendimientos o las clases de los polígonos.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/train.py" line="57" />
        <source>Unit</source>
        <translation>Unidad</translation>
    </message>
    <message>
        <location filename="../plugin/processing/train.py" line="57" />
        <source>Of the column, for labels. Nothing is converted.</source>
        <translation>De la columna, para los rótulos. No se convierte nada.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/train.py" line="58" />
        <source>Lodging scale</source>
        <translation>Escala de encamado</translation>
    </message>
    <message>
        <location filename="../plugin/processing/train.py" line="58" />
        <source>Such as 1-5, 0-9 or percent.</source>
        <translation>Por ejemplo, 1-5, 0-9 o percent (porcentaje).</translation>
    </message>
    <message>
        <location filename="../plugin/processing/train.py" line="61" />
        <source>Method</source>
        <translation>Método</translation>
    </message>
    <message>
        <location filename="../plugin/processing/train.py" line="62" />
        <source>Such as ridge or stgcn. By default, all methods are weighed.</source>
        <translation>Por ejemplo, ridge o stgcn. Por defecto, se ponderan todos los métodos.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/train.py" line="70" />
        <source>Health labels</source>
        <translation>Etiquetas de sanidad</translation>
    </message>
    <message>
        <location filename="../plugin/processing/train.py" line="71" />
        <source>A file of polygons or a mask, in place of plot scores.</source>
        <translation>Un archivo de polígonos o una máscara, en lugar de puntuaciones de parcelas.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/train.py" line="73" />
        <source>Model to build on</source>
        <translation>Modelo de base</translation>
    </message>
    <message>
        <location filename="../plugin/processing/train.py" line="74" />
        <source>A model of yours whose results this one uses.</source>
        <translation>Un modelo suyo cuyos resultados utiliza este.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/train.py" line="77" />
        <source>Effort</source>
        <translation>Esfuerzo</translation>
    </message>
    <message>
        <location filename="../plugin/processing/train.py" line="78" />
        <source>The share of the usual number of training steps.</source>
        <translation>La fracción del número habitual de pasos de entrenamiento.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/train.py" line="83" />
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <location filename="../plugin/processing/train.py" line="84" />
        <source>For lodging and yield, a page with the validation is written beside it.</source>
        <translation>Para encamado y rendimiento, se guarda junto a él una página con la validación.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/train.py" line="86" />
        <source>Validation</source>
        <translation>Validación</translation>
    </message>
    <message>
        <location filename="../plugin/processing/train.py" line="95" />
        <source>Install the engine with the packages for calibration, in the dock's Settings.</source>
        <translation>Instale el motor con los paquetes de calibración, en la pestaña Configuración del panel.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/train.py" line="110" />
        <source>Choose the task: health, lodging or yield.</source>
        <translation>Elija la tarea: health (sanidad), lodging (encamado) o yield (rendimiento).</translation>
    </message>
    <message>
        <location filename="../plugin/processing/train.py" line="112" />
        <source>Enter the column that holds the scores or yields.</source>
        <translation>Indique la columna que contiene las puntuaciones o los rendimientos.</translation>
    </message>
    <message>
        <location filename="../plugin/processing/train.py" line="119" />
        <source>{} does not apply to {}. Leave it empty.</source>
        <translation>“{}” no se aplica a {}. Déjelo en blanco.</translation>
    </message>
    <message>
        <location filename="../plugin/regions/atlas.py" line="56" />
        <source>Crop report, as seen {}</source>
        <translation>Informe de cultivos, observación: {}</translation>
    </message>
    <message>
        <location filename="../plugin/regions/atlas.py" line="60" />
        <source>No field was seen</source>
        <translation>No se observó ningún lote</translation>
    </message>
    <message>
        <location filename="../plugin/regions/atlas.py" line="78" />
        <source>Largest crops</source>
        <translation>Cultivos de mayor superficie</translation>
    </message>
    <message>
        <location filename="../plugin/regions/atlas.py" line="92" />
        <source>First fields to visit</source>
        <translation>Lotes que visitar primero</translation>
    </message>
    <message>
        <location filename="../plugin/regions/atlas.py" line="109" />
        <source>Symptoms are no diagnosis, vigour is against the median field of the same crop, and yield is predicted. A dash means no evidence. The report's workbook has all crops and fields.</source>
        <translation>Los síntomas no son un diagnóstico, el vigor es relativo al lote mediano del mismo cultivo y el rendimiento es una predicción. Un guion indica falta de evidencia. El Excel del informe incluye todos los cultivos y lotes.</translation>
    </message>
    <message>
        <location filename="../plugin/regions/atlas.py" line="162" />
        <source>N ↑</source>
        <translation>N ↑</translation>
    </message>
    <message>
        <location filename="../plugin/regions/atlas.py" line="188" />
        <source>{} could not be written: {}. Close it, or choose another folder.</source>
        <translation>No se pudo escribir {}: {}. Cierre el archivo o elija otra carpeta.</translation>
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
        <translation>Evaluado</translation>
    </message>
    <message>
        <location filename="../plugin/regions/layers.py" line="103" />
        <location filename="../plugin/regions/atlas_texts.py" line="19" />
        <source>Not assessed</source>
        <translation>No evaluado</translation>
    </message>
    <message>
        <location filename="../plugin/regions/layers.py" line="125" />
        <location filename="../plugin/regions/atlas_texts.py" line="27" />
        <source>Weak vigour</source>
        <translation>Vigor bajo</translation>
    </message>
    <message>
        <location filename="../plugin/regions/atlas_texts.py" line="28" />
        <source>Poor vigour</source>
        <translation>Vigor muy bajo</translation>
    </message>
    <message>
        <location filename="../plugin/regions/atlas_texts.py" line="29" />
        <source>Lodged</source>
        <translation>Encamado</translation>
    </message>
    <message>
        <location filename="../plugin/regions/atlas_texts.py" line="30" />
        <source>Graded as lodged</source>
        <translation>Clasificado como encamado</translation>
    </message>
    <message>
        <location filename="../plugin/regions/atlas_texts.py" line="31" />
        <source>To visit</source>
        <translation>Por visitar</translation>
    </message>
    <message>
        <location filename="../plugin/regions/atlas_texts.py" line="45" />
        <source>Fields to visit</source>
        <translation>Lotes por visitar</translation>
    </message>
    <message>
        <location filename="../plugin/regions/atlas_texts.py" line="80" />
        <location filename="../plugin/regions/atlas_texts.py" line="51" />
        <source>Crop</source>
        <translation>Cultivo</translation>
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
        <translation>Sanidad</translation>
    </message>
    <message>
        <location filename="../plugin/regions/atlas_texts.py" line="55" />
        <source>Change</source>
        <translation>Cambio</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/plot_summary.py" line="20" />
        <location filename="../plugin/regions/atlas_texts.py" line="58" />
        <source>Yield</source>
        <translation>Rendimiento</translation>
    </message>
    <message>
        <location filename="../plugin/regions/atlas_texts.py" line="64" />
        <source>Production</source>
        <translation>Producción</translation>
    </message>
    <message>
        <location filename="../plugin/regions/atlas_texts.py" line="79" />
        <source>Study</source>
        <translation>Estudio</translation>
    </message>
    <message>
        <location filename="../plugin/regions/atlas_texts.py" line="82" />
        <source>Reasons</source>
        <translation>Motivos</translation>
    </message>
    <message>
        <location filename="../plugin/regions/layers.py" line="57" />
        <source>{} is missing or damaged. Write the regional report again.</source>
        <translation>{} no existe o está dañado. Vuelva a generar el informe regional.</translation>
    </message>
    <message>
        <location filename="../plugin/regions/layers.py" line="63" />
        <source>{} is from a later PlotSight. Upgrade the plugin.</source>
        <translation>{} es de un PlotSight más reciente. Actualice el complemento.</translation>
    </message>
    <message>
        <location filename="../plugin/regions/layers.py" line="65" />
        <source>Districts (share of the area to visit)</source>
        <translation>Distritos (fracción del área por visitar)</translation>
    </message>
    <message>
        <location filename="../plugin/regions/layers.py" line="66" />
        <source>District borders</source>
        <translation>Límites de los distritos</translation>
    </message>
    <message>
        <location filename="../plugin/regions/layers.py" line="68" />
        <source>Crops by district</source>
        <translation>Cultivos por distrito</translation>
    </message>
    <message>
        <location filename="../plugin/regions/layers.py" line="111" />
        <source>District</source>
        <translation>Distrito</translation>
    </message>
    <message>
        <location filename="../plugin/regions/layers.py" line="116" />
        <source>Its neighbours, in the atlas</source>
        <translation>Distritos vecinos, en el atlas</translation>
    </message>
    <message>
        <location filename="../plugin/regions/layers.py" line="124" />
        <source>Needs a visit</source>
        <translation>Requiere visita</translation>
    </message>
    <message>
        <location filename="../plugin/regions/layers.py" line="126" />
        <source>No finding</source>
        <translation>Sin hallazgos</translation>
    </message>
    <message>
        <location filename="../plugin/regions/layers.py" line="127" />
        <source>Bare</source>
        <translation>Suelo desnudo</translation>
    </message>
    <message>
        <location filename="../plugin/regions/layers.py" line="128" />
        <source>Cloud or no data</source>
        <translation>Nubes o sin datos</translation>
    </message>
    <message>
        <location filename="../plugin/regions/layers.py" line="129" />
        <source>Not assessed, other</source>
        <translation>No evaluado, otros</translation>
    </message>
    <message>
        <location filename="../plugin/regions/project.py" line="24" />
        <source>Regional report: {}</source>
        <translation>Informe regional: {}</translation>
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
        <translation>Térmico</translation>
    </message>
    <message>
        <location filename="../plugin/study/images.py" line="28" />
        <source>Surface (DSM)</source>
        <translation>Superficie (MDS)</translation>
    </message>
    <message>
        <location filename="../plugin/study/images.py" line="29" />
        <source>Terrain (DTM)</source>
        <translation>Terreno (MDT)</translation>
    </message>
    <message>
        <location filename="../plugin/study/images.py" line="31" />
        <source>Not used</source>
        <translation>No se usa</translation>
    </message>
    <message>
        <location filename="../plugin/study/images.py" line="79" />
        <source>The date of {} is not certain. Double-click it and choose.</source>
        <translation>La fecha de {} no es segura. Haga doble clic en la imagen y elija.</translation>
    </message>
    <message>
        <location filename="../plugin/study/images.py" line="82" />
        <source>{} has no date. Double-click it and set one.</source>
        <translation>{} no tiene fecha. Haga doble clic en la imagen e indique una.</translation>
    </message>
    <message>
        <location filename="../plugin/study/images.py" line="85" />
        <source>{} and {} have the same date and sensor. Remove one, or correct it.</source>
        <translation>{} y {} tienen la misma fecha y el mismo sensor. Quite o corrija una de las imágenes.</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/chart.py" line="41" />
        <source>The band holds the middle 80% of the plots in this plot's group.</source>
        <translation>El área sombreada abarca el 80% central de las parcelas del grupo de esta parcela.</translation>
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
        <translation>80% de parcelas</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/controls.py" line="38" />
        <source>false colour</source>
        <translation>falso color</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/controls.py" line="39" />
        <source>grey</source>
        <translation>gris</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/controls.py" line="40" />
        <source>thermal</source>
        <translation>térmica</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/controls.py" line="41" />
        <source>height</source>
        <translation>altura</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/date_stepper.py" line="30" />
        <source>No health map</source>
        <translation>Sin mapa de sanidad</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/date_stepper.py" line="30" />
        <source>Which map to show.</source>
        <translation>Qué mapa mostrar.</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/date_stepper.py" line="33" />
        <source>The flight to show. The up and down keys step too.</source>
        <translation>El vuelo que se muestra. Las flechas arriba y abajo también lo cambian.</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/date_stepper.py" line="36" />
        <source>This map is no longer in the project.</source>
        <translation>Este mapa ya no está en el proyecto.</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/date_stepper.py" line="38" />
        <source>Earlier flight</source>
        <translation>Vuelo anterior</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/date_stepper.py" line="39" />
        <source>Later flight</source>
        <translation>Vuelo siguiente</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/image_strip.py" line="50" />
        <source>not seen</source>
        <translation>sin imagen</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/inspector.py" line="51" />
        <source>Click a plot</source>
        <translation>Elegir parcela</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/inspector.py" line="51" />
        <source>Then click plots on the map.</source>
        <translation>Luego haga clic en las parcelas del mapa.</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/inspector.py" line="55" />
        <source>Type a plot's id, and press Enter.</source>
        <translation>Escriba el ID de una parcela y pulse Enter.</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/inspector.py" line="56" />
        <source>Previous plot</source>
        <translation>Parcela anterior</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/inspector.py" line="57" />
        <source>Next plot</source>
        <translation>Parcela siguiente</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/inspector.py" line="61" />
        <source>The trait that the chart shows.</source>
        <translation>El carácter que muestra el gráfico.</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/inspector.py" line="63" />
        <source>This plot's results, and your own columns.</source>
        <translation>Los resultados de esta parcela y las columnas que usted aportó.</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/inspector.py" line="93" />
        <source>Press “Click a plot”, and click one on the map.</source>
        <translation>Pulse “Elegir parcela” y haga clic en una en el mapa.</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/inspector.py" line="203" />
        <source>No plot has the id {}.</source>
        <translation>Ninguna parcela tiene el ID {}.</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/plot_summary.py" line="19" />
        <source>Genotype</source>
        <translation>Genotipo</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/plot_summary.py" line="22" />
        <location filename="../plugin/viewing/plot_summary.py" line="21" />
        <location filename="../plugin/viewing/plot_summary.py" line="20" />
        <source>Not known</source>
        <translation>Se desconoce</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/plot_summary.py" line="21" />
        <source>Lodging</source>
        <translation>Encamado</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/plot_summary.py" line="23" />
        <source>Flags</source>
        <translation>Alertas</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/plot_summary.py" line="28" />
        <source>Notes</source>
        <translation>Observaciones</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/plot_summary.py" line="75" />
        <location filename="../plugin/viewing/plot_summary.py" line="41" />
        <source>{}, predicted</source>
        <translation>{} (predicción)</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/plot_summary.py" line="44" />
        <source>90% interval: {} to {}</source>
        <translation>Intervalo del 90%: {} a {}</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/plot_summary.py" line="47" />
        <source>Index {}, rank {} of {}</source>
        <translation>Índice {}, puesto {} de {}</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/plot_summary.py" line="57" />
        <source>upright</source>
        <translation>erecto</translation>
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
        <translation>Grado {} ({}), según las alturas</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/plot_summary.py" line="63" />
        <source>Grade {} on your scale {}, predicted</source>
        <translation>Grado {} en su escala {}, predicho</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/plot_summary.py" line="68" />
        <source>{} chance that you would agree</source>
        <translation>{} de probabilidad de que usted coincida</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/plot_summary.py" line="78" />
        <source>Index {} on {}</source>
        <translation>Índice {} el {}</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/plot_summary.py" line="80" />
        <source>{} of the median plot</source>
        <translation>{} de la parcela mediana</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/run_panel.py" line="41" />
        <location filename="../plugin/viewing/run_panel.py" line="27" />
        <source>Run a study first.</source>
        <translation>Ejecute primero un estudio.</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/run_panel.py" line="48" />
        <source>{}: holds no results. Run the study again.</source>
        <translation>{}: no contiene resultados. Vuelva a ejecutar el estudio.</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/run_panel.py" line="60" />
        <source>Opening the results…</source>
        <translation>Abriendo los resultados…</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/score_keys.py" line="40" />
        <source>Click here, then type the score of the outlined plot.</source>
        <translation>Haga clic aquí y escriba la puntuación de la parcela marcada.</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/score_keys.py" line="86" />
        <source>{}, then Enter</source>
        <translation>{}, luego Enter</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/score_keys.py" line="87" />
        <source>Click here to score</source>
        <translation>Haga clic aquí para puntuar</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/score_sheet.py" line="42" />
        <source>{}: {}. The score was not saved; close the file in other programs.</source>
        <translation>{}: {}. La puntuación no se guardó; cierre el archivo en otros programas.</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/score_sheet.py" line="79" />
        <source>{}: is from a later PlotSight. Upgrade to score these plots.</source>
        <translation>{}: es de un PlotSight más reciente. Actualice para puntuar estas parcelas.</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/score_sheet.py" line="177" />
        <source>{}: save it as UTF-8 CSV, with plot_id and lodging_scored in its first row.</source>
        <translation>{}: guárdelo como CSV UTF-8, con plot_id y lodging_scored en la primera fila.</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/scoring.py" line="30" />
        <source>Your scale, from upright to flat. It is fixed once a plot has a score.</source>
        <translation>Su escala, de erecto a totalmente encamado. Queda fija en cuanto se puntúa una parcela.</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/scoring.py" line="35" />
        <source>The flight to look at. The left and right keys change it.</source>
        <translation>El vuelo que se observa. Las flechas izquierda y derecha lo cambian.</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/scoring.py" line="41" />
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/scoring.py" line="41" />
        <source>Take back the last score or skip (Backspace).</source>
        <translation>Deshace la última puntuación u omisión (Backspace).</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/scoring.py" line="44" />
        <source>Skip</source>
        <translation>Omitir</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/scoring.py" line="44" />
        <source>Leave this plot without a score (Space).</source>
        <translation>Deja esta parcela sin puntuación (Space).</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/scoring.py" line="46" />
        <source>Type the score; higher is worse. Space skips, Backspace undoes, ← → change date.</source>
        <translation>Escriba la puntuación; más alta es peor. Space omite, Backspace deshace, ← → cambian la fecha.</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/scoring.py" line="50" />
        <source>Scale</source>
        <translation>Escala</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/scoring.py" line="106" />
        <source>Scoring needs imagery from before harvest.</source>
        <translation>Para puntuar se necesitan imágenes anteriores a la cosecha.</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/scoring.py" line="118" />
        <source>These plots have moved since you scored them: {}. Check them in {}.</source>
        <translation>Estas parcelas se han movido desde que las puntuó: {}. Revíselas en {}.</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/scoring.py" line="151" />
        <source>{} of {} scored</source>
        <translation>{} de {} puntuadas</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/scoring.py" line="166" />
        <source>No plot is left to score.</source>
        <translation>No quedan parcelas por puntuar.</translation>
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
        <translation>Este vuelo no cubrió la parcela.</translation>
    </message>
    <message>
        <location filename="../plugin/viewing/scoring.py" line="228" />
        <source>{} is not on the scale {}.</source>
        <translation>{} no está en la escala {}.</translation>
    </message>
    <message>
        <location filename="../plugin/widgets/date_box.py" line="31" />
        <source>Pick the day in a calendar</source>
        <translation>Elegir el día en un calendario</translation>
    </message>
    <message>
        <location filename="../plugin/widgets/date_box.py" line="43" />
        <source>{} is not a date with the year first. Type one such as 2021-07-20.</source>
        <translation>{} no es una fecha con el año primero. Escriba una como 2021-07-20.</translation>
    </message>
</context><context>
    <name>PlotsPage</name>
    <message>
        <location filename="../plugin/study/plots_page.py" line="39" />
        <source>The outlines of plots or fields. Its filter and unsaved edits count.</source>
        <translation>Los contornos de las parcelas o lotes. Se tienen en cuenta el filtro de la capa y los cambios sin guardar.</translation>
    </message>
    <message>
        <location filename="../plugin/study/plots_page.py" line="42" />
        <source>Open a file of outlines</source>
        <translation>Abrir un archivo de contornos</translation>
    </message>
    <message>
        <location filename="../plugin/study/plots_page.py" line="44" />
        <source>Only the selected plots</source>
        <translation>Solo las parcelas seleccionadas</translation>
    </message>
    <message>
        <location filename="../plugin/study/plots_page.py" line="46" />
        <source>Analyse just the plots that are selected on the map.</source>
        <translation>Analiza solo las parcelas seleccionadas en el mapa.</translation>
    </message>
    <message>
        <location filename="../plugin/study/plots_page.py" line="49" />
        <source>A unique name for each plot. Without one, they are numbered.</source>
        <translation>Un nombre único para cada parcela. Sin él, se numeran.</translation>
    </message>
    <message>
        <location filename="../plugin/study/plots_page.py" line="52" />
        <source>A trial or crop. Plots are compared only within a group.</source>
        <translation>Un ensayo o cultivo. Las parcelas solo se comparan dentro de un grupo.</translation>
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
        <translation>ID de parcela</translation>
    </message>
    <message>
        <location filename="../plugin/study/plots_page.py" line="60" />
        <source>Group</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <location filename="../plugin/study/plots_page.py" line="61" />
        <source>Only rows</source>
        <translation>Solo las filas</translation>
    </message>
    <message>
        <location filename="../plugin/study/plots_page.py" line="63" />
        <source>No outlines yet? Draw them</source>
        <translation>¿Sin contornos? Dibújelos</translation>
    </message>
    <message>
        <location filename="../plugin/study/plots_page.py" line="66" />
        <source>Field book (optional)</source>
        <translation>Libro de campo (opcional)</translation>
    </message>
    <message>
        <location filename="../plugin/study/plots_page.py" line="115" />
        <source>{} holds no polygons. Choose a file of plot outlines.</source>
        <translation>{} no contiene polígonos. Elija un archivo de contornos de parcelas.</translation>
    </message>
    <message>
        <location filename="../plugin/study/plots_page.py" line="124" />
        <source>Plot outlines</source>
        <translation>Contornos de las parcelas</translation>
    </message>
</context><context>
    <name>ReportForm</name>
    <message>
        <location filename="../plugin/dock/report_form.py" line="39" />
        <source>Runs of other sites or fields, to report on together.</source>
        <translation>Ejecuciones de otras localidades o lotes, para incluirlas en el mismo informe.</translation>
    </message>
    <message>
        <location filename="../plugin/dock/report_form.py" line="41" />
        <source>No other run</source>
        <translation>Ninguna otra ejecución</translation>
    </message>
    <message>
        <location filename="../plugin/dock/report_form.py" line="43" />
        <source>With districts, the report is regional: hectares and health in each.</source>
        <translation>Con distritos, el informe es regional: hectáreas y sanidad de cada uno.</translation>
    </message>
    <message>
        <location filename="../plugin/dock/report_form.py" line="45" />
        <source>The column with the districts' names.</source>
        <translation>La columna con los nombres de los distritos.</translation>
    </message>
    <message>
        <location filename="../plugin/dock/report_form.py" line="47" />
        <source>What genotypes are ranked on. By default, yield.</source>
        <translation>El criterio para ordenar los genotipos. Por defecto, el rendimiento.</translation>
    </message>
    <message>
        <location filename="../plugin/dock/report_form.py" line="49" />
        <source>Lowest first</source>
        <translation>Menor primero</translation>
    </message>
    <message>
        <location filename="../plugin/dock/report_form.py" line="50" />
        <source>For a trait such as lodging or disease.</source>
        <translation>Para un carácter como el encamado o una enfermedad.</translation>
    </message>
    <message>
        <location filename="../plugin/dock/report_form.py" line="55" />
        <source>Your notes of maturity, to adjust for. By default they are found by name.</source>
        <translation>Sus observaciones de madurez, para corregir su efecto. Por defecto, se buscan por el nombre.</translation>
    </message>
    <message>
        <location filename="../plugin/dock/report_form.py" line="59" />
        <source>One page for the browser or the printer, with an Excel workbook beside it.</source>
        <translation>Una página para el navegador o la impresora, junto con un libro de Excel.</translation>
    </message>
    <message>
        <location filename="../plugin/dock/report_form.py" line="63" />
        <source>Atlas as PDF</source>
        <translation>Atlas en PDF</translation>
    </message>
    <message>
        <location filename="../plugin/dock/report_form.py" line="64" />
        <source>Export a page for each district. To change them, see Project &gt; Layouts.</source>
        <translation>Exporta una página por distrito. Para cambiarlas, vaya a Proyecto &gt; Composiciones.</translation>
    </message>
    <message>
        <location filename="../plugin/dock/report_form.py" line="69" />
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <location filename="../plugin/dock/report_form.py" line="70" />
        <source>Open the last report.</source>
        <translation>Abre el último informe.</translation>
    </message>
    <message>
        <location filename="../plugin/dock/report_form.py" line="74" />
        <source>Show files</source>
        <translation>Ver archivos</translation>
    </message>
    <message>
        <location filename="../plugin/dock/report_form.py" line="75" />
        <source>Show the last report's folder, with its Excel workbook.</source>
        <translation>Muestra la carpeta del último informe, con su libro de Excel.</translation>
    </message>
    <message>
        <location filename="../plugin/dock/report_form.py" line="82" />
        <source>Together with</source>
        <translation>Junto con</translation>
    </message>
    <message>
        <location filename="../plugin/dock/report_form.py" line="83" />
        <source>Rank on</source>
        <translation>Ordenar por</translation>
    </message>
    <message>
        <location filename="../plugin/dock/report_form.py" line="84" />
        <source>Maturity</source>
        <translation>Madurez</translation>
    </message>
    <message>
        <location filename="../plugin/dock/report_form.py" line="85" />
        <source>Districts</source>
        <translation>Distritos</translation>
    </message>
    <message>
        <location filename="../plugin/dock/report_form.py" line="86" />
        <source>Their names</source>
        <translation>Nombres</translation>
    </message>
    <message>
        <location filename="../plugin/dock/report_form.py" line="144" />
        <source>Write the trial report</source>
        <translation>Generar informe del ensayo</translation>
    </message>
    <message>
        <location filename="../plugin/dock/report_form.py" line="145" />
        <source>Write the regional report</source>
        <translation>Generar informe regional</translation>
    </message>
    <message>
        <location filename="../plugin/dock/report_form.py" line="152" />
        <source>Choose the column with the districts' names.</source>
        <translation>Elija la columna con los nombres de los distritos.</translation>
    </message>
    <message>
        <location filename="../plugin/dock/report_form.py" line="183" />
        <source>The report is written, and opens in your browser.</source>
        <translation>El informe está listo y se abrirá en su navegador.</translation>
    </message>
    <message>
        <location filename="../plugin/dock/report_form.py" line="190" />
        <source>The atlas was removed or renamed. Write the report again.</source>
        <translation>El atlas se eliminó o cambió de nombre. Vuelva a generar el informe.</translation>
    </message>
    <message>
        <location filename="../plugin/dock/report_form.py" line="192" />
        <source>Drawing the atlas</source>
        <translation>Dibujando el atlas</translation>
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
        <translation>Lo que el motor detectó en sus datos.</translation>
    </message>
    <message>
        <location filename="../plugin/dock/results_page.py" line="49" />
        <source>One plot</source>
        <translation>Parcela</translation>
    </message>
    <message>
        <location filename="../plugin/dock/results_page.py" line="50" />
        <source>Report</source>
        <translation>Informe</translation>
    </message>
    <message>
        <location filename="../plugin/dock/results_page.py" line="51" />
        <source>Zones</source>
        <translation>Zonas</translation>
    </message>
    <message>
        <location filename="../plugin/dock/results_page.py" line="59" />
        <source>Add the results of an earlier run to the map</source>
        <translation>Añadir al mapa los resultados de una ejecución anterior</translation>
    </message>
    <message>
        <location filename="../plugin/dock/results_page.py" line="64" />
        <source>Show this run's folder, with its tables for Excel</source>
        <translation>Mostrar la carpeta de esta ejecución, con sus tablas para Excel</translation>
    </message>
    <message>
        <location filename="../plugin/dock/results_page.py" line="68" />
        <source>There are no results yet. Add flights and plots, and press Run.</source>
        <translation>Aún no hay resultados. Añada vuelos y parcelas y pulse Ejecutar.</translation>
    </message>
    <message>
        <location filename="../plugin/dock/results_page.py" line="94" />
        <source>Plots analysed: {}, on the {}.</source>
        <translation>Parcelas analizadas: {}, en la {}.</translation>
    </message>
    <message>
        <location filename="../plugin/dock/results_page.py" line="96" />
        <source>See the warnings under Results.</source>
        <translation>Consulte los avisos en la pestaña Resultados.</translation>
    </message>
    <message>
        <location filename="../plugin/dock/results_page.py" line="106" />
        <source>{} holds no results. Choose a folder with a run.json in it.</source>
        <translation>{} no contiene resultados. Elija una carpeta que tenga un run.json.</translation>
    </message>
    <message>
        <location filename="../plugin/dock/results_page.py" line="109" />
        <source>{} is from a later PlotSight. Upgrade to open it.</source>
        <translation>{} es de un PlotSight más reciente. Actualice para abrirlo.</translation>
    </message>
    <message>
        <location filename="../plugin/dock/results_page.py" line="121" />
        <source>Folder of a run</source>
        <translation>Carpeta de una ejecución</translation>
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
        <translation>Para conservar solo uno de varios ensayos, la columna que lo identifica.</translation>
    </message>
    <message>
        <location filename="../plugin/study/row_filter.py" line="56" />
        <source>Only rows with this value count.</source>
        <translation>Solo cuentan las filas con este valor.</translation>
    </message>
</context><context>
    <name>RunComboBox</name>
    <message>
        <location filename="../plugin/dock/run_list.py" line="42" />
        <source>The run to inspect, score and report on.</source>
        <translation>La ejecución que se examina, se puntúa y se usa en el informe.</translation>
    </message>
</context><context>
    <name>SettingsPage</name>
    <message>
        <location filename="../plugin/dock/settings_page.py" line="24" />
        <source>Beside the project</source>
        <translation>Junto al proyecto</translation>
    </message>
    <message>
        <location filename="../plugin/dock/settings_page.py" line="25" />
        <source>Each run, model and report gets a new folder in here. By default it is “PlotSight results” beside the project, or in your home folder.</source>
        <translation>Cada ejecución, modelo e informe recibe aquí una carpeta nueva. Por defecto es “PlotSight results”, junto al proyecto o en su carpeta personal.</translation>
    </message>
    <message>
        <location filename="../plugin/dock/settings_page.py" line="38" />
        <source>Folder</source>
        <translation>Carpeta</translation>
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
        <translation>Elija una carpeta de resultados en la pestaña Configuración, con su ruta completa.</translation>
    </message>
</context><context>
    <name>StudyForm</name>
    <message>
        <location filename="../plugin/study/study_form.py" line="55" />
        <source>Trait table</source>
        <translation>Tabla de caracteres</translation>
    </message>
    <message>
        <location filename="../plugin/study/study_form.py" line="135" />
        <source>The study also uses {}.</source>
        <translation>El estudio también usa {}.</translation>
    </message>
    <message>
        <location filename="../plugin/study/study_form.py" line="155" />
        <source>There is no flight yet. Add a folder of mosaics.</source>
        <translation>Aún no hay vuelos. Añada una carpeta de mosaicos.</translation>
    </message>
    <message>
        <location filename="../plugin/study/study_form.py" line="164" />
        <source>Choose the plots' outlines, or draw them.</source>
        <translation>Elija los contornos de las parcelas o dibújelos.</translation>
    </message>
    <message>
        <location filename="../plugin/study/study_form.py" line="168" />
        <source>No plot is selected. Select some, or analyse them all.</source>
        <translation>No hay parcelas seleccionadas. Seleccione algunas o analícelas todas.</translation>
    </message>
    <message>
        <location filename="../plugin/study/study_form.py" line="170" />
        <source>The field book is joined by plot id. Choose the layer's id column.</source>
        <translation>El libro de campo se une por el ID de parcela. Elija la columna de ID de la capa.</translation>
    </message>
</context><context>
    <name>StudyMenu</name>
    <message>
        <location filename="../plugin/dock/study_menu.py" line="25" />
        <source>Study</source>
        <translation>Estudio</translation>
    </message>
    <message>
        <location filename="../plugin/dock/study_menu.py" line="27" />
        <source>Your flights and plots are saved with the QGIS project. A study file takes them to another project, or to the command line.</source>
        <translation>Sus vuelos y parcelas se guardan con el proyecto de QGIS. Un archivo de estudio los lleva a otro proyecto o a la línea de comandos.</translation>
    </message>
    <message>
        <location filename="../plugin/dock/study_menu.py" line="34" />
        <source>Open a study file…</source>
        <translation>Abrir archivo de estudio…</translation>
    </message>
    <message>
        <location filename="../plugin/dock/study_menu.py" line="35" />
        <source>Save as a study file…</source>
        <translation>Guardar como archivo de estudio…</translation>
    </message>
    <message>
        <location filename="../plugin/dock/study_menu.py" line="36" />
        <source>Start a new study</source>
        <translation>Iniciar un estudio nuevo</translation>
    </message>
    <message>
        <location filename="../plugin/dock/study_menu.py" line="41" />
        <source>Clear the flights and plots that you have entered? No file is deleted.</source>
        <translation>¿Quitar los vuelos y las parcelas que ha introducido? No se elimina ningún archivo.</translation>
    </message>
    <message>
        <location filename="../plugin/dock/study_menu.py" line="54" />
        <source>The study is saved as {}.</source>
        <translation>El estudio se guardó como {}.</translation>
    </message>
    <message>
        <location filename="../plugin/dock/study_menu.py" line="76" />
        <location filename="../plugin/dock/study_menu.py" line="64" />
        <source>Studies</source>
        <translation>Estudios</translation>
    </message>
    <message>
        <location filename="../plugin/dock/study_menu.py" line="67" />
        <source>Open a study</source>
        <translation>Abrir un estudio</translation>
    </message>
    <message>
        <location filename="../plugin/dock/study_menu.py" line="77" />
        <source>Save the study</source>
        <translation>Guardar el estudio</translation>
    </message>
    <message>
        <location filename="../plugin/dock/study_menu.py" line="84" />
        <source>{} exists. Pick it to replace it, or use another name.</source>
        <translation>{} ya existe. Selecciónelo para reemplazarlo o use otro nombre.</translation>
    </message>
</context><context>
    <name>ValidationView</name>
    <message>
        <location filename="../plugin/dock/validation_view.py" line="17" />
        <source>Validation</source>
        <translation>Validación</translation>
    </message>
    <message>
        <location filename="../plugin/dock/validation_view.py" line="24" />
        <source>See the charts</source>
        <translation>Ver gráficos</translation>
    </message>
    <message>
        <location filename="../plugin/dock/validation_view.py" line="25" />
        <source>Open the whole validation in the browser.</source>
        <translation>Abre la validación completa en el navegador.</translation>
    </message>
    <message>
        <location filename="../plugin/dock/validation_view.py" line="28" />
        <source>Apply the model</source>
        <translation>Aplicar modelo</translation>
    </message>
    <message>
        <location filename="../plugin/dock/validation_view.py" line="29" />
        <source>Run again with this model, and keep using it.</source>
        <translation>Vuelve a ejecutar con este modelo y lo sigue usando.</translation>
    </message>
</context></TS>
