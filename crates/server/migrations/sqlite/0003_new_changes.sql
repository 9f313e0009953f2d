-- The schema stays as it is, but logs now hold changes and house rules that 0.2 cannot read. This step makes
-- 0.2 refuse the file, where it would otherwise take those tables for damaged ones.
SELECT 1;
