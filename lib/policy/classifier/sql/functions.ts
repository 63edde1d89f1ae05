import { plain, type Reading, risky } from '@/lib/policy/classifier/evidence';
import { quote } from '@/lib/policy/classifier/phrases';
import { wordSet } from '@/lib/policy/classifier/words';

/** Built-ins of Postgres, MySQL, SQLite, T-SQL and the common warehouses, and of extensions in wide use, that change nothing. */
const harmless = wordSet(`
  count count_big countif count_if txid_current sum avg min max every bool_and bool_or bit_and bit_or bit_xor any_value total string_agg group_concat
  listagg median mode corr stddev stddev_pop stddev_samp stdev variance var_pop var_samp covar_pop covar_samp grouping
  percentile_cont percentile_disc approx_count_distinct row_number rank dense_rank percent_rank cume_dist ntile lag lead
  first_value last_value nth_value
  abs ceil ceiling floor round trunc truncate mod div power pow sqrt cbrt exp ln log log2 log10 sign pi degrees radians
  sin cos tan asin acos atan atan2 random rand width_bucket gcd lcm square greatest least
  lower upper lcase ucase initcap length len datalength char_length character_length octet_length bit_length concat
  concat_ws substr substring substring_index mid left right trim btrim ltrim rtrim lpad rpad replace translate overlay
  reverse repeat replicate space stuff position strpos instr locate charindex patindex split_part starts_with format
  printf ascii chr char nchar unicode str field find_in_set soundex quote quotename quote_ident quote_literal
  quote_nullable string_split string_to_array string_to_table normalize unaccent similarity levenshtein like_escape
  similar_to_escape encode decode hex unhex to_hex md5 sha1 sha2 sha256 sha512 crc32 digest crypt gen_salt checksum
  hashbytes convert_from convert_to
  now age date time datetime timestamp year quarter month week day hour minute second extract date_part date_trunc
  date_bin date_add date_sub date_diff date_format dateadd datediff datename datepart datetrunc datefromparts adddate
  subdate timediff timestampadd timestampdiff dayname dayofweek dayofmonth dayofyear weekday weekofyear yearweek
  monthname last_day eomonth curdate curtime sysdate getdate getutcdate sysdatetime sysutcdatetime utc_timestamp
  current_date current_time current_timestamp clock_timestamp statement_timestamp transaction_timestamp make_date
  make_time make_interval make_timestamp make_timestamptz justify_interval timezone convert_tz overlaps isfinite strftime
  julianday unixepoch unix_timestamp from_unixtime str_to_date time_to_sec sec_to_time time_bucket daterange tsrange
  tstzrange int4range numrange
  to_char to_date to_number to_timestamp to_json to_jsonb to_tsvector to_tsquery to_regclass plainto_tsquery
  phraseto_tsquery websearch_to_tsquery ts_rank ts_rank_cd ts_headline setweight row_to_json openjson isjson
  cast try_cast convert try_convert coalesce nullif ifnull isnull nvl if iif choose isnumeric isdate typeof exists not any
  all values row array num_nulls num_nonnulls varchar nvarchar decimal numeric unnest cardinality generate_series
  generate_subscripts gen_random_uuid gen_random_bytes uuid_generate_v4 uuidv4 uuidv7 uuid newid newsequentialid
  randomblob currval lastval last_insert_id last_insert_rowid scope_identity row_count found_rows changes
  version sqlite_version database schema user current_user current_database current_schema current_schemas
  current_setting db_name db_id object_id object_name schema_name col_name type_name serverproperty format_type
  obj_description col_description
  pg_has_role pg_typeof pg_size_pretty pg_column_size pg_table_size pg_indexes_size pg_relation_size
  pg_total_relation_size pg_database_size pg_backend_pid pg_blocking_pids pg_is_in_recovery pg_postmaster_start_time
  pg_table_is_visible pg_encoding_to_char inet_server_addr inet_client_addr host inet_aton inet_ntoa point
  st_distance st_dwithin st_contains st_within st_intersects st_astext st_asgeojson st_makepoint st_point st_setsrid
  st_geomfromtext st_transform st_area st_x st_y
  array_agg array_length array_append array_prepend array_cat array_remove array_replace array_position array_positions
  array_to_string array_to_json array_upper array_lower array_dims regexp_replace regexp_match regexp_matches
  regexp_like regexp_substr regexp_count regexp_instr regexp_split_to_array regexp_split_to_table
  sinh cosh tanh cot scale factorial bit_count conv bin elt insert strcmp to_base64 from_base64 bin_to_uuid uuid_to_bin
  to_days to_seconds time_format timeofday makedate utc_date months_between add_months parsename format_date
  format_timestamp parse_date parse_timestamp timestamp_trunc timestamp_add timestamp_sub timestamp_diff datetime_diff
  datetime_trunc date_from_parts iff nvl2 zeroifnull nullifzero div0 safe_divide to_varchar try_to_number try_to_date
  try_parse parse_json object_construct flatten explode split size array_size array_contains array_fill struct list
  contains ends_with regexp_contains regexp_extract max_by min_by arg_max arg_min argmax argmin approx_quantiles
  approx_percentile quantile uniq uniqexact sumif avgif grouparray today tostring todate todatetime toyyyymm tostartofday
  tostartofhour tostartofweek tostartofmonth formatreadablesize enum_range int8range lower_inc upper_inf isempty
  word_similarity cosine_distance l2_distance inner_product vector_dims bm25 snippet highlight sleep pg_sleep
  shobj_description pg_relation_filepath pg_tablespace_size pg_current_wal_lsn pg_wal_lsn_diff pg_last_wal_replay_lsn
  pg_last_xact_replay_timestamp pg_partition_tree pg_size_bytes connection_id current_role current_warehouse user_name
  suser_name suser_sname object_definition object_schema_name objectproperty columnproperty databasepropertyex
  ident_current st_buffer st_centroid st_length st_union st_distance_sphere st_isvalid st_srid`);

/** Families of built-ins that only report. */
const reporting = /^(?:pg_(?:stat_)?get_\w+|has_\w+_privilege|regr_\w+|sys\.dm_\w+|pragma_\w+_(?:x?info|list))$/;

const jsonFunction =
  /^jsonb?(?:_(?:agg|array|arrayagg|array_elements|array_elements_text|array_length|build_array|build_object|contains|contains_path|each|each_text|extract|extract_scalar|extract_path|extract_path_text|group_array|group_object|insert|keys|length|modify|object|objectagg|object_agg|object_keys|patch|overlaps|path_exists|path_match|path_query|path_query_array|path_query_first|populate_record|populate_recordset|pretty|query|remove|replace|search|set|strip_nulls|to_record|to_recordset|tree|type|typeof|unquote|valid|value))?$/;

export const isBuiltIn = (name: string) => harmless.has(name) || jsonFunction.test(name) || reporting.test(name);

/** A function under another schema is somebody's own, whatever it is called. */
export function readFunction(parts: readonly string[]): Reading {
  const name = (parts[0] === 'pg_catalog' ? parts.slice(1) : parts).join('.').toLowerCase();
  if (isBuiltIn(name)) return plain('read');
  if (name === 'nextval') return plain('harmless');
  if (name === 'lo_unlink') return risky('delete', 'Delete large objects', 'Delete objects');
  return risky('unknown', `Call the SQL function ${quote(name)}, whose effect is not known`, 'Run SQL');
}
